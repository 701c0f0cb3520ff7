name: Short bow
type: weapon
icon: bow-arrow
melee: false
price: 6
range: 150
ammunition: Arrows
notes: Reaches 150 ft, and makes no sound.
