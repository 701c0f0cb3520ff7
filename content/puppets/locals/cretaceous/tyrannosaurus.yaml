name: Tyrannosaurus
type: local
icon: dinosaur-rex boss
armor: 16
wounds: { max: 12 }
token: { size: 3 }
speed: 40
reach: 10
items:
  - name: Bite
    type: equipment
    icon: fangs
    kind: custom
    natural: true
    custom: { use: melee, bonus: 12, initiative: 3, slow: true }
  - name: Tail
    type: equipment
    icon: spiked-tail
    kind: custom
    natural: true
    custom: { use: melee, bonus: 6, initiative: 3 }
notes: |
  Our most requested ending. Bites once and swings its tail once each turn. Sees you perfectly well when you stand
  still.
