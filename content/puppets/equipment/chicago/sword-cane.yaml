name: Sword cane
type: equipment
icon: stiletto
flags: { venue: chicago }
kind: meleeFast
points: 3
notes: |
  Bend the other knee now and then, or people will notice that the limp changes sides.
