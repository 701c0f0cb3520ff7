name: Complimentary egg
type: equipment
icon: dinosaur-egg kit
kind: tool
points: 1
souvenir: true
notes: |
  Free with every purchase. It is the size of a football, and warm. Somebody must be missing it.
