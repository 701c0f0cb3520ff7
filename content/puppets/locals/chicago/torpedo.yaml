name: Torpedo
type: local
icon: tough+suit+fedora
armor: 12
wounds: { max: 4 }
items:
  - tommy-gun
  - { from: ranged-weapon, points: 1 }
notes: |
  A professional, in from Detroit. Fires twice if he can stand still, and resents being made to walk.
