name: Bouncer
type: local
icon: tough+tuxedo
armor: 11
wounds: { max: 5 }
revealed: true
items:
  - louisville-slugger
  - { from: melee-weapon, points: 1 }
notes: |
  Has been told the password and cannot remember it, so he goes by how sure you sound.
