name: Flint spear
type: equipment
icon: stone-spear
flags: { venue: cretaceous }
kind: meleeSlow
points: 3
notes: |
  Sixty-six million years ahead of its time.
