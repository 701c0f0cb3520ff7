name: Crooked cop
type: local
icon: fair+uniform+peaked+moustache
armor: 11
wounds: { max: 3 }
items:
  - name: Police special
    type: equipment
    icon: revolver
    kind: custom
    custom: { use: ranged, bonus: 3, initiative: 2 }
  - name: Nightstick
    type: equipment
    icon: baton
    kind: custom
    custom: { use: melee, bonus: 3, initiative: 1 }
notes: |
  The finest that money can buy. Twenty dollars changes his side for a round, and he gives a receipt.
