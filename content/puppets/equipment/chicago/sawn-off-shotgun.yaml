name: Sawn-off shotgun
type: equipment
icon: sawed-off-shotgun
flags: { venue: chicago }
kind: rangedSlow
points: 3
notes: |
  For addressing the whole room at once.
