name: Velociraptor
type: local
icon: velociraptor
armor: 10
wounds: { max: 2 }
speed: 50
items:
  - name: Sickle claw
    type: equipment
    icon: claw-slashes
    kind: custom
    natural: true
    custom: { use: melee, bonus: 4, initiative: 1 }
notes: |
  The size of a turkey, and bitter about it. The one that you can see is the distraction.
