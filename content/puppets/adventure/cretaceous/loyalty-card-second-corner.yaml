name: Loyalty card, second corner
type: equipment
icon: ticket kit
kind: tool
points: 1
souvenir: true
notes: |
  Torn from the card of Guest No. 1, and slightly chewed. You can make out the word "FREE".
