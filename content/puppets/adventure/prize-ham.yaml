name: Prize ham
type: equipment
icon: ham-shank
kind: meleeSlow
points: 1
souvenir: true
notes: First place, Charleston. It can be swung, or thrown to anything with teeth.
