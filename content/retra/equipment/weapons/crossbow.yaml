name: Crossbow
type: weapon
icon: crossbow
melee: false
price: 12
range: 200
dice: 1
ammunition: Bolts
notes: Reaches 200 ft, and has an extra die because it does the pulling for you.
