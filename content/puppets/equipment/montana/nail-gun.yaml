name: Nail gun
type: equipment
icon: nails
flags: { venue: montana }
kind: rangedFast
points: 2
notes: |
  The last hardware store in Billings is now a great power.
