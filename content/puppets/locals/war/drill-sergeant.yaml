name: Drill sergeant
type: local
icon: dark+olive+helmet+cigar
armor: 12
wounds: { max: 5 }
items:
  - grease-gun
  - { from: ranged-weapon, points: 2 }
  - { from: unarmed, points: 4 }
notes: |
  Wants to know what unit you are with, and what in the name of Eisenhower you are wearing.
