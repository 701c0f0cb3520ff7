name: Service pistol
type: equipment
icon: colt-m1911
flags: { venue: war }
kind: rangedFast
points: 1
notes: |
  Chiefly for pointing at maps.
