name: Rifleman
type: local
icon: fair+grey+steel
armor: 9
wounds: { max: 3 }
items:
  - bolt-action-rifle
  - { from: entrenching-tool, points: 1 }
notes: |
  Cold, nineteen, and the only one here who did not pay to come. Surrenders to anyone with chocolate.
