name: Two-headed bison
type: local
icon: bison
armor: 14
wounds: { max: 8 }
token: { size: 2 }
speed: 40
immune: { radiation: true }
items:
  - name: Left head
    type: equipment
    icon: bull-horns
    kind: custom
    natural: true
    custom: { use: melee, bonus: 6, initiative: 3 }
  - name: Both heads agree
    type: equipment
    icon: stomp
    kind: custom
    natural: true
    custom: { use: melee, bonus: 10, initiative: 3, slow: true }
notes: |
  The heads do not get on. Offer one of them something to eat and it spends a turn arguing: [[/condition unconscious 1]]{Arguing}.
