name: Machete
type: equipment
icon: machete
flags: { venue: war }
kind: meleeFast
points: 4
notes: |
  With Melee weapon 4 and double sixes, it just wounds a Sherman tank. Every season somebody books the trip for this
  alone.
