name: Glowing huckleberries
type: equipment
icon: berries-bowl kit
flags: { venue: montana }
kind: healing
points: 2
notes: |
  Whatever grows back is yours to keep.
