name: Carnivorous tumbleweed
type: local
icon: tumbleweed
armor: 7
wounds: { max: 3 }
speed: 40
immune: { poison: true, bleeding: true, disease: true, radiation: true }
items:
  - name: Thorns
    type: equipment
    icon: thorny-vine
    kind: custom
    natural: true
    custom: { use: melee, bonus: 3, initiative: 1 }
notes: |
  Rolls through every awkward silence. Watch for the one going against the wind.
