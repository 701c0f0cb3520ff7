name: Sherman tank
type: local
icon: tank boss
armor: 19
wounds: { max: 8 }
token: { size: 3 }
speed: 40
immune: { poison: true, bleeding: true, disease: true, radiation: true }
items:
  - name: 75 mm gun
    type: equipment
    icon: artillery-shell
    kind: custom
    natural: true
    custom: { use: ranged, bonus: 13, initiative: 4, slow: true }
  - name: Hull machine gun
    type: equipment
    icon: bullets
    kind: custom
    natural: true
    custom: { use: ranged, bonus: 5, initiative: 2 }
notes: |
  Thirty tons of Detroit. A [](@machete) in the hands of a master (Melee weapon 4) just wounds it, on double sixes.
  Let the table stand up and cheer.
