name: Bolt-action rifle
type: equipment
icon: lee-enfield
flags: { venue: war }
kind: rangedSlow
points: 2
notes: |
  Your best friend, says the sergeant, who has no others.
