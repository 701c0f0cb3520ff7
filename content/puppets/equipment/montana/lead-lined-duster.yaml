name: Lead-lined duster
type: equipment
icon: pirate-coat kit
flags: { venue: montana }
kind: armor
points: 2
notes: |
  Radiation cannot hurt a puppet, but it does billow beautifully.
