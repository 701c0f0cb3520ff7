name: Bundle of dynamite
type: equipment
icon: dynamite
flags: { venue: chicago }
kind: explosive
points: 3
notes: |
  The local way to tender a bid for a rival's business.
