name: Jackalope
type: local
icon: antlers+rabbit-head
armor: 12
wounds: { max: 1 }
speed: 60
immune: { radiation: true }
items:
  - name: Antlers
    type: equipment
    icon: deer-head
    kind: custom
    natural: true
    custom: { use: melee, bonus: 4, initiative: 0 }
notes: |
  It was a joke on postcards for two hundred years, and it has read them.
