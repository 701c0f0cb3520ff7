name: Boar spear
type: weapon
icon: barbed-spear
feet: 7
price: 4
notes: Reaches past a friend in a doorway. The crossbar keeps the boar at its own end.
