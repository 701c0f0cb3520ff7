name: Jar of Pit water
type: equipment
icon: mason-jar
kind: explosive
points: 2
harm: poison
gives: { condition: poisoned, rounds: 2 }
souvenir: true
notes: |
  Splashes everyone within 10 feet, and only locals mind. Target them all, and feel free to drop it at your own feet.
