name: Pocket meteor
type: equipment
icon: burning-meteor
flags: { venue: cretaceous }
kind: explosive
points: 4
notes: |
  A small taste of Thursday.
