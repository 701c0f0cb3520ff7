name: Bargain hunter
type: local
icon: tan+aloha+pith+shades
armor: 9
wounds: { max: 3 }
immune: { poison: true, bleeding: true, disease: true, radiation: true }
revealed: true
items:
  - name: Hurled mug
    type: equipment
    icon: coffee-mug
    kind: custom
    custom: { use: ranged, bonus: 1, initiative: 2 }
  - name: Sharp elbows
    gives: { condition: prone, rounds: 1 }
    type: equipment
    icon: elbow-pad
    kind: custom
    natural: true
    custom: { use: melee, bonus: 2, initiative: 2 }
notes: |
  On a coach trip with a cheaper firm, in a cheaper puppet. Saw it first. Dies happy, and asks you to take a picture.
