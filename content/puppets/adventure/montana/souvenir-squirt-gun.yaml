name: Souvenir squirt gun
type: equipment
icon: water-gun
kind: custom
custom: { use: ranged, bonus: 5, initiative: 1, charges: 3 }
harm: poison
gives: { condition: poisoned, rounds: 2 }
souvenir: true
notes: |
  "I got soaked in Butte, Montana." Three squirts of Pit water, after which it has dissolved. Ages 4 and up.
