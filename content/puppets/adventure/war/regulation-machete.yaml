name: Regulation machete
type: equipment
icon: machete
kind: meleeFast
points: 4
souvenir: true
notes: |
  One of five hundred, faultlessly delivered to the address on the order. The snowshoes are in New Guinea.
