name: Asteroid umbrella
type: equipment
icon: umbrella kit
kind: tool
points: 1
souvenir: true
notes: |
  Whatever falls from the sky onto you bounces onto somebody else. Guaranteed for stones of up to one mile across.
