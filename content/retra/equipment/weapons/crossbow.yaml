name: Crossbow
type: weapon
icon: crossbow
melee: false
price: 12
notes: Reaches 200 ft. An extra die on the first shot of a fight, if you carried it loaded.
