name: Souvenir running shoes
type: equipment
icon: running-shoe kit
kind: tool
points: 2
souvenir: true
notes: |
  Shift-click a roll to run for it, and add them. The left says "I only have to outrun" and the right says "you".
