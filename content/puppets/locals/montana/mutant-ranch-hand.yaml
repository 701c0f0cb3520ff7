name: Mutant ranch hand
type: local
icon: mutant+plaid+stetson
armor: 10
wounds: { max: 3 }
immune: { radiation: true }
items:
  - nail-gun
  - { from: barbed-wire-lasso, points: 2 }
  - { from: ranged-weapon, points: 1 }
notes: |
  Keeps one eye on the herd, one on the weather and one on you.
