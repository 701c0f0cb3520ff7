name: Last roll of duct tape
type: equipment
icon: rolled-cloth kit
flags: { venue: montana }
kind: tool
points: 4
suits: Crafting
notes: |
  Three religions have been founded on it. Mends anything.
