name: Elephant gun
type: equipment
icon: blunderbuss
flags: { venue: chicago }
kind: rangedSlow
points: 4
notes: |
  There are no elephants loose in Cook County. You are welcome.
