name: Barbed-wire lasso
type: equipment
icon: lasso
flags: { venue: montana }
kind: meleeFast
points: 3
gives: { condition: held, rounds: 1 }
notes: |
  Wear the gloves.
