name: Bazooka
type: equipment
icon: panzerfaust
flags: { venue: war }
kind: rangedSlow
points: 4
notes: |
  Both ends are the dangerous end. One of them is more so.
