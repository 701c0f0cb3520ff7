name: Triceratops
type: local
icon: triceratops-head
armor: 17
wounds: { max: 9 }
token: { size: 3 }
items:
  - name: Gore
    type: equipment
    icon: bull-horns
    kind: custom
    natural: true
    custom: { use: melee, bonus: 10, initiative: 3, slow: true }
notes: |
  Nine tons of vegetarian with strong views on personal space. Charges anything that holds up a camera.
