name: The Governor
type: local
icon: brain-tentacle boss
armor: 15
wounds: { max: 9 }
token: { size: 2 }
speed: 10
immune: { radiation: true }
items:
  - name: Executive order
    type: equipment
    icon: psychic-waves
    kind: custom
    natural: true
    custom: { use: ranged, bonus: 9, initiative: 4, slow: true }
  - name: Handshake
    type: equipment
    icon: tentacle-strike
    kind: custom
    natural: true
    custom: { use: melee, bonus: 5, initiative: 1 }
notes: |
  A brain the size of a hay bale, in a stock tank in Helena. Now in its fortieth term, and honestly not bad on
  roads.
