name: Indoor Lightning
type: spell
icon: lightning-storm
level: 3
effect: deals
hits: 2
range: 60
targets: 3
notes: Forks to up to three creatures within 60 ft. The thunder tells everyone else where you are.
