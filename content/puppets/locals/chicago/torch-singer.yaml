name: Torch singer
type: local
icon: dark+gown+curls bystander
armor: 8
wounds: { max: 3 }
token: { disposition: neutral }
items:
  - hatpin
  - { from: melee-weapon, points: 3 }
notes: |
  Knows everybody's secrets and all the verses. Has never yet stopped a number for gunfire.
