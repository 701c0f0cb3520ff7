name: Tractor-tire armor
type: equipment
icon: car-wheel kit
flags: { venue: montana }
kind: armor
points: 4
notes: |
  Good for another forty thousand miles. You will be walking them slowly.
