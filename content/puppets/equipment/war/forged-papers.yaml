name: Forged papers
type: equipment
icon: papers kit
flags: { venue: war }
kind: tool
points: 2
notes: |
  They prove that you are a Belgian cheese inspector. Helps at any checkpoint, until there is a question about
  cheese.
