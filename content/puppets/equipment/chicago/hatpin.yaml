name: Hatpin
type: equipment
icon: sewing-needle
flags: { venue: chicago }
kind: meleeFast
points: 2
notes: |
  Nine inches of steel, and nobody ever searches the hat.
