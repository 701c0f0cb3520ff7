name: Raptor-claw knife
type: equipment
icon: bone-knife
flags: { venue: cretaceous }
kind: meleeFast
points: 2
notes: |
  Ethically sourced from a raptor that had finished with a guest.
