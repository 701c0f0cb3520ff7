name: Bulletproof waistcoat
type: equipment
icon: sleeveless-jacket kit
flags: { venue: chicago }
kind: armor
points: 2
notes: |
  Thirty layers of silk, and a pocket for the watch that stops the one that gets through.
