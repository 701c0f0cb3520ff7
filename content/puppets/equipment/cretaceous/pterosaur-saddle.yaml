name: Pterosaur saddle
type: equipment
icon: saddle kit
flags: { venue: cretaceous }
kind: tool
points: 3
suits: Vehicle operation
notes: |
  Fits any pterosaur that agrees to it.
