name: Quetzalcoatlus
type: local
icon: pterodactylus
armor: 10
wounds: { max: 5 }
token: { size: 2 }
speed: 80
reach: 10
items:
  - name: Beak
    gives: { condition: held, rounds: 1 }
    type: equipment
    icon: bird-claw
    kind: custom
    natural: true
    custom: { use: melee, bonus: 6, initiative: 2 }
notes: |
  A giraffe that flies. After a hit it can carry a guest up with its next action, and then lose interest: [[/hazard
  3 physical Dropped]].
