name: Press pass
type: equipment
icon: id-card kit
flags: { venue: chicago }
kind: tool
points: 3
notes: |
  Helps you to talk your way past a rope, a doorman or a corpse. Choose it as the tool when you do.
