name: Snub-nosed revolver
type: equipment
icon: revolver
flags: { venue: chicago }
kind: rangedFast
points: 2
notes: |
  Fits in a garter, a hat or a hollowed-out copy of the Volstead Act.
