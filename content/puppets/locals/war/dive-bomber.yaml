name: Dive bomber
type: local
icon: airplane
armor: 14
wounds: { max: 4 }
token: { size: 3 }
speed: 200
immune: { poison: true, bleeding: true, disease: true, radiation: true }
items:
  - name: Bomb
    type: equipment
    icon: falling-bomb
    kind: custom
    natural: true
    custom: { use: explosive, bonus: 11, initiative: 5, slow: true }
  - name: Strafing run
    type: equipment
    icon: bullets
    kind: custom
    natural: true
    custom: { use: ranged, bonus: 5, initiative: 2 }
notes: |
  You hear it a round before it arrives, which is time enough to arrange the group photograph.
