name: Goon
type: local
icon: tough+suit+flatcap
armor: 9
wounds: { max: 3 }
revealed: true
items:
  - snub-nosed-revolver
  - name: Brass knuckles
    type: equipment
    icon: brass-knuckles
    kind: custom
    custom: { use: melee, bonus: 2, initiative: 1 }
notes: |
  Paid by the day, and thinks at about the same rate. Gives up once he is the last one standing, and asks whether
  you are hiring.
