name: Rubber stamp
type: equipment
icon: stamper
kind: custom
custom: { use: melee, bonus: 4, initiative: 1 }
gives: { condition: Red tape, rounds: 1 }
souvenir: true
notes: |
  Four pounds of brass and mahogany. It says DENIED, and afterwards so do you.
