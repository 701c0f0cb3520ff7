name: Hairgrip lockpicks
type: equipment
icon: lockpicks kit
flags: { venue: chicago }
kind: tool
points: 2
suits: Crafting
notes: |
  Opens any door in Illinois, at some cost to the hairdo.
