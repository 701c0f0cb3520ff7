name: Glowing grizzly
type: local
icon: bear-head
armor: 14
wounds: { max: 7 }
token: { size: 2 }
immune: { radiation: true }
items:
  - name: Maul
    type: equipment
    icon: claw-slashes
    kind: custom
    natural: true
    custom: { use: melee, bonus: 7, initiative: 2 }
  - name: Warm glow
    gives: { condition: irradiated, rounds: 2 }
    type: equipment
    icon: radioactive
    kind: custom
    natural: true
    harm: radiation
    custom: { use: ranged, bonus: 6, initiative: 2 }
notes: |
  Visible for three miles at night, and has therefore had to get very fast. Its glow does nothing to a puppet, which
  puzzles it.
