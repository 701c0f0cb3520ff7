name: Flash powder
type: equipment
icon: photo-camera
flags: { venue: chicago }
kind: explosive
points: 2
notes: |
  The tin says one teaspoon. You have brought the tin.
