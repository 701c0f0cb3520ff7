name: Sling
type: weapon
icon: sling
melee: false
price: 1
range: 60
notes: Reaches 60 ft. The ammunition is lying about everywhere.
