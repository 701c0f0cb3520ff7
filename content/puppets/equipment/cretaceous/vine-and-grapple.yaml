name: Vine and grapple
type: equipment
icon: grapple kit
flags: { venue: cretaceous }
kind: tool
points: 2
notes: |
  For climbing trees, cliffs and the calmer sauropods.
