name: Moonshine cocktail
type: equipment
icon: molotov
flags: { venue: montana }
kind: explosive
points: 1
gives: { condition: burning, rounds: 2 }
notes: |
  Served lit, from a distance.
