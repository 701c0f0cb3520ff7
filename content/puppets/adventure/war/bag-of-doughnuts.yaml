name: Bag of doughnuts
type: equipment
icon: donut kit
kind: healing
points: 2
souvenir: true
notes: |
  Each fills one hole. The tag on the bag reads "A little something from M."
