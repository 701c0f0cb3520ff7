name: Xag'hos queen
type: local
icon: xaghos+shawl+crown boss
token: { name: The Queen, size: 3 }
armor: 15
wounds: { max: 14 }
reach: 10
immune: { radiation: true }
items:
  - name: Royal wave
    type: equipment
    icon: crab-claw
    kind: custom
    natural: true
    custom: { use: melee, bonus: 11, initiative: 3, slow: true }
  - name: Scepter
    type: equipment
    icon: winged-scepter
    kind: custom
    custom: { use: melee, bonus: 6, initiative: 3 }
notes: |
  The first out of the packet. Thirty feet tall, mother of nine million, and nothing like the picture on the box. She
  has kept the receipt.
