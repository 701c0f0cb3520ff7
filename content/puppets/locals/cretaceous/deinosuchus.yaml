name: Deinosuchus
type: local
icon: croc-jaws
armor: 15
wounds: { max: 8 }
token: { size: 2 }
speed: 20
items:
  - name: Death roll
    gives: { condition: held, rounds: 1 }
    type: equipment
    icon: fangs
    kind: custom
    natural: true
    custom: { use: melee, bonus: 11, initiative: 3, slow: true }
notes: |
  That is not a jetty.
