name: Asteroid snow globe
type: equipment
icon: crystal-ball
kind: explosive
points: 4
gives: { condition: burning, rounds: 2 }
souvenir: true
notes: |
  Contains a small dinosaur and a real piece of the asteroid, still moving. The tag says "A little something from M."
  and "Do not shake".
