name: Tommy gun
type: equipment
icon: thompson-m1928
flags: { venue: chicago }
kind: rangedFast
points: 3
notes: |
  Violin case included. Violin not.
