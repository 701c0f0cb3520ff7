name: Loyalty card, third corner
type: equipment
icon: ticket kit
kind: tool
points: 1
souvenir: true
notes: |
  Torn from the card of Guest No. 1, and lately a bookmark. It smells of doughnuts.
