name: Private Miller
type: local
icon: dark+olive+helmet puppet
token: { name: Miller, disposition: friendly }
armor: 9
wounds: { max: 2 }
revealed: true
items:
  - { from: bolt-action-rifle, points: 1 }
notes: |
  Replacements are issued alphabetically. These three are no relation, have been in the queue since October, and will
  follow anybody who looks as if they have a plan to get out alive.
