name: Road raider
type: local
icon: tan+olive+mohawk+shades+bandana
armor: 11
wounds: { max: 3 }
speed: 60
items:
  - stop-sign-axe
  - moonshine-cocktail
  - { from: melee-weapon, points: 2 }
notes: |
  Rides a bicycle, and makes the engine noise himself. Do not mention it.
