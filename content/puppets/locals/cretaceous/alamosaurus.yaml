name: Alamosaurus
type: local
icon: diplodocus bystander
armor: 14
wounds: { max: 20 }
token: { size: 4, disposition: neutral }
speed: 20
reach: 15
items:
  - name: Absent-minded step
    type: equipment
    icon: stomp
    kind: custom
    natural: true
    custom: { use: melee, bonus: 13, initiative: 5, slow: true }
notes: |
  Bears nobody any ill will. News of a wound takes a round to reach its head.
