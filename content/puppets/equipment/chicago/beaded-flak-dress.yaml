name: Beaded flak dress
type: equipment
icon: dress kit
flags: { venue: chicago }
kind: armor
points: 2
notes: |
  Eleven thousand tungsten beads. Doing the Charleston in it counts as a siege.
