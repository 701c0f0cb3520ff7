name: Xag'hos lifeguard
type: local
icon: xaghos+shades+lifering
token: { name: Lifeguard }
armor: 11
wounds: { max: 3 }
immune: { radiation: true }
items:
  - name: Concrete life ring
    type: equipment
    icon: life-buoy
    kind: custom
    gives: { condition: held, rounds: 1 }
    custom: { use: ranged, bonus: 7, initiative: 3, slow: true }
  - name: Rescue pole
    type: equipment
    icon: harpoon-trident
    kind: custom
    custom: { use: melee, bonus: 3, initiative: 3 }
notes: |
  Keeps people out of the water, and has never been asked to keep them alive. No running, no diving, no survivors.
