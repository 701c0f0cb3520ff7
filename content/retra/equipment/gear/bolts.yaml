name: Bolts
type: gear
icon: heavy-arrow
quantity: 20
notes: Twenty to a case. They fit no door.
