name: Xag'hos dad
type: local
icon: xaghos+fedora+pipe
token: { name: Dad }
armor: 12
wounds: { max: 4 }
immune: { radiation: true }
items:
  - name: Firm handshake
    type: equipment
    icon: pincers
    kind: custom
    natural: true
    custom: { use: melee, bonus: 4, initiative: 2 }
notes: |
  The Xag'hos have based their whole civilization on the smiling family on the box. He is seven feet tall, smokes a
  bubble pipe and calls his prey "sport".
