name: Loyalty card, fourth corner
type: equipment
icon: ticket kit
kind: tool
points: 1
souvenir: true
notes: |
  With the other three it reads: "M.'s Gifts. Collect all four corners for ONE FREE DEATH. Transferable."
