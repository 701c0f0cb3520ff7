name: Crumpet
type: local
icon: velociraptor bystander
token: { disposition: neutral }
armor: 22
wounds: { max: 20 }
speed: 60
revealed: true
items:
  - name: Peck
    type: equipment
    icon: bird-claw
    kind: custom
    natural: true
    custom: { use: melee, bonus: 0, initiative: 0 }
notes: |
  A dinosaur the size of a teapot, who handles Marjorie's correspondence. His armor is being somewhere else. He walks
  out of every crater a little sootier, and never takes his last wound: history needs him.
