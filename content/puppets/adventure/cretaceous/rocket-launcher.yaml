name: Rocket launcher
type: equipment
icon: missile-launcher
kind: custom
custom: { use: explosive, bonus: 12, initiative: 4, slow: true, charges: 3 }
gives: { condition: stunned, rounds: 1 }
souvenir: true
notes: |
  Three rockets. Each hits everyone that you target, which should be everyone within 10 feet. The tag reads "A little
  something from M. Not suitable for small dinosaurs."
