name: Stop-sign axe
type: equipment
icon: stop-sign
flags: { venue: montana }
kind: meleeSlow
points: 2
notes: |
  People do.
