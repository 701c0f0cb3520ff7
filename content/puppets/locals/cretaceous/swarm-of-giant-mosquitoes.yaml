name: Swarm of giant mosquitoes
type: local
icon: fly
armor: 6
wounds: { max: 4 }
token: { size: 2 }
items:
  - name: Fever bite
    gives: { condition: diseased, rounds: 3 }
    type: equipment
    icon: wasp-sting
    kind: custom
    natural: true
    harm: disease
    custom: { use: melee, bonus: 6, initiative: 0 }
notes: |
  Harmless to a puppet, and the terror of everything else. A clever guest leads them to the tyrannosaur.
