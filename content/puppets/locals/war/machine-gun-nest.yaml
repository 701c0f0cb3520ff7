name: Machine-gun nest
type: local
icon: machine-gun
armor: 15
wounds: { max: 4 }
speed: 5
items:
  - name: Machine gun
    type: equipment
    icon: bullets
    kind: custom
    natural: true
    custom: { use: ranged, bonus: 7, initiative: 2 }
notes: |
  Two men, forty sandbags and a lovely view of the beach. From behind, take 6 off its armor.
