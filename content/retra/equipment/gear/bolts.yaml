name: Bolts
type: gear
icon: heavy-arrow
quantity: 20
notes: Twenty come with the crossbow. They fit no door.
