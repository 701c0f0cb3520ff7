name: Heirloom lever-action
type: equipment
icon: winchester-rifle
flags: { venue: montana }
kind: rangedSlow
points: 3
notes: |
  It has outlasted nine owners and the United States.
