name: Medicinal gin
type: equipment
icon: square-bottle kit
flags: { venue: chicago }
kind: healing
points: 1
notes: |
  Legal with a prescription. Ours is full of nanites, which makes it the safest drink in town.
