name: Sling
type: weapon
icon: sling
melee: false
price: 1
notes: Reaches 60 ft. The ammunition is lying about everywhere.
