name: Duchess
type: local
icon: dinosaur-rex+diamonds boss
token: { size: 3 }
armor: 15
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
    type: equipment
    icon: spiked-tail
    kind: custom
    natural: true
    custom: { use: melee, bonus: 6, initiative: 3 }
notes: |
  Came through customs as an egg, in a sock. Now forty feet long, in a diamond collar. Each turn she bites one guest
  and swings her tail at another. Loves Sal, beef and the saxophone, in rising order.
