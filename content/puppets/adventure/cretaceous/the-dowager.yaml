name: The Dowager
type: local
icon: dinosaur-rex+pearls boss
token: { size: 3 }
armor: 16
wounds: { max: 14 }
speed: 40
reach: 10
items:
  - name: Bite
    type: equipment
    icon: fangs
    kind: custom
    natural: true
    custom: { use: melee, bonus: 11, initiative: 3, slow: true }
  - name: Tail
    gives: { condition: prone, rounds: 1 }
    type: equipment
    icon: spiked-tail
    kind: custom
    natural: true
    custom: { use: melee, bonus: 6, initiative: 3 }
notes: |
  Laid two eggs. One was sold to a dentist and the other given away with a purchase, and she would like to speak to the
  manager. Each turn she bites one guest and swings her tail at another. The pearls came with a previous complaint.
