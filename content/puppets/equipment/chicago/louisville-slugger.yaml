name: Louisville Slugger
type: equipment
icon: baseball-bat
flags: { venue: chicago }
kind: meleeSlow
points: 2
notes: |
  Chicago sells forty bats for every ball.
