name: Medic's satchel
type: equipment
icon: medical-pack kit
flags: { venue: war }
kind: healing
points: 3
notes: |
  Sulfa powder on top, thirty-first-century wound foam underneath.
