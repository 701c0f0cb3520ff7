name: Tranquilizer rifle
type: equipment
icon: dart
flags: { venue: cretaceous }
kind: rangedSlow
points: 4
notes: |
  The dart is the size of a fence post. We have never needed to fill it.
