name: Lewis and Clark
type: local
icon: bison bystander
token: { size: 2, disposition: neutral }
armor: 14
wounds: { max: 8 }
speed: 40
immune: { radiation: true }
items:
  - name: Difference of opinion
    type: equipment
    icon: bull-horns
    kind: custom
    natural: true
    custom: { use: melee, bonus: 6, initiative: 3 }
notes: |
  One bison, two heads. He pulls the coach. Lewis wants to go west, and Clark wants it noted that he said so first.
