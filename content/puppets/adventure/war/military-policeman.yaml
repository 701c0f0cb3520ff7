name: Military policeman
type: local
icon: tough+olive+helmet
token: { name: MP }
armor: 9
wounds: { max: 2 }
revealed: true
items:
  - service-pistol
notes: |
  Has been told to watch for people in the wrong clothes who talk strangely and know nothing about baseball. Cannot
  believe his luck.
