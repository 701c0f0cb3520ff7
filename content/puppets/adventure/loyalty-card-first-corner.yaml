name: Loyalty card, first corner
type: equipment
icon: ticket kit
kind: tool
points: 1
souvenir: true
notes: Torn from somebody's card. It reads "M.'s Gi", and smells of peppermints.
