name: Entrenching tool
type: equipment
icon: spade
flags: { venue: war }
kind: meleeSlow
points: 1
notes: |
  Makes the casualty and the hole.
