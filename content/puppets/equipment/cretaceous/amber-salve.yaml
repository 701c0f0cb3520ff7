name: Amber salve
type: equipment
icon: amber-mosquito kit
flags: { venue: cretaceous }
kind: healing
points: 2
notes: |
  Pick the mosquito out first. We have had trouble with those.
