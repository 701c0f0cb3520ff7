name: Marjorie's cardigan
type: equipment
icon: wool kit
kind: armor
points: 6
souvenir: true
notes: |
  Lilac, with a tissue up the sleeve. Whoever wears it is going to find it very hard to get home.
