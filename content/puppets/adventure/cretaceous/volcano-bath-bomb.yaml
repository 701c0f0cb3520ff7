name: Volcano bath bomb
type: equipment
icon: volcano
kind: explosive
points: 4
gives: { condition: blinded, rounds: 1 }
souvenir: true
notes: |
  Made with real volcano. Avoid contact with eyes, unless they are somebody else's.
