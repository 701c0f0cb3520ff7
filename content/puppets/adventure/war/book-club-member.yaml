name: Book Club member
type: local
icon: tan+olive+helmet+spectacles
token: { name: Book Club }
armor: 9
wounds: { max: 3 }
items:
  - bolt-action-rifle
  - { from: entrenching-tool, points: 1 }
notes: |
  Climbed on the tank in August, for a lift. Is now two hundred pages into *Middlemarch*, and will shoot anybody who
  might know how it ends.
