name: Safari crossbow
type: equipment
icon: crossbow
flags: { venue: cretaceous }
kind: rangedFast
points: 3
notes: |
  Silent, which matters less than you would hope.
