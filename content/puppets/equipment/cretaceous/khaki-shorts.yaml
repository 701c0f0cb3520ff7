name: Khaki shorts
type: equipment
icon: shorts kit
flags: { venue: cretaceous }
kind: armor
points: 1
notes: |
  Reinforced at the seat, the part that a fleeing guest presents.
