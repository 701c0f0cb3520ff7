name: Resistance fighter
type: local
icon: tan+trench+beret bystander
armor: 10
wounds: { max: 4 }
token: { disposition: friendly }
items:
  - grease-gun
  - pineapple-grenade
  - { from: ranged-weapon, points: 2 }
notes: |
  Has a plan for the bridge that nobody could survive. Cannot believe how many volunteers there are.
