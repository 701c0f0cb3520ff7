name: Ankylosaur-hide poncho
type: equipment
icon: turtle-shell kit
flags: { venue: cretaceous }
kind: armor
points: 3
notes: |
  Turns teeth. Does not turn corners.
