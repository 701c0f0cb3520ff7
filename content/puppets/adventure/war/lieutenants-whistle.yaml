name: Lieutenant's whistle
type: equipment
icon: whistle kit
kind: tool
points: 3
souvenir: true
notes: |
  Shift-click an order to add it. The authority is all in the pea.
