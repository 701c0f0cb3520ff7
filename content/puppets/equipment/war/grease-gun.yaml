name: Grease gun
type: equipment
icon: m3-grease-gun
flags: { venue: war }
kind: rangedFast
points: 3
notes: |
  Stamped out by a headlamp factory, and about as accurate as a headlamp.
