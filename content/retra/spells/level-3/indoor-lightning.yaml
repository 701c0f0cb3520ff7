name: Indoor Lightning
type: spell
icon: lightning-storm
level: 3
effect: deals
hits: 2
notes: Strikes one creature within 60 ft. The thunder tells everyone else where you are.
