name: Xag'hos fry
type: local
icon: xaghos
token: { name: Fry }
armor: 9
wounds: { max: 2 }
immune: { radiation: true }
items:
  - name: Nip
    type: equipment
    icon: crab-claw
    kind: custom
    natural: true
    custom: { use: melee, bonus: 2, initiative: 1 }
  - name: Xag'hos stinger
    type: equipment
    icon: scorpion-tail
    kind: custom
    harm: poison
    gives: { condition: poisoned, rounds: 3 }
    custom: { use: melee, bonus: 4, initiative: 1 }
    notes: Works on any local, the Xag'hos included. This is a known design fault.
notes: |
  A mutant novelty sea-pet, four minutes old and the size of a spaniel. Hours of fun for all the family, at about one
  hour each. Its sting does nothing to a puppet, so it nips.
