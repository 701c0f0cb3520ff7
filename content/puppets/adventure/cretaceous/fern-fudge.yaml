name: Fern fudge
type: equipment
icon: chocolate-bar kit
kind: healing
points: 1
souvenir: true
notes: |
  Two pieces. Each will plug one wound. Best before: ten past four.
