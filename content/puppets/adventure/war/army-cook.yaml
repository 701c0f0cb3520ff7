name: Army cook
type: local
icon: jowls+stripes+moustache
armor: 11
wounds: { max: 3 }
items:
  - name: Yesterday's biscuits
    type: equipment
    icon: cookie
    kind: custom
    custom: { use: ranged, bonus: 5, initiative: 3, slow: true }
  - name: Ladle
    type: equipment
    icon: ladle
    kind: custom
    custom: { use: melee, bonus: 3, initiative: 3 }
notes: |
  Was a welder in civilian life, and has not changed his methods.
