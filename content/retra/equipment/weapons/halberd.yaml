name: Halberd
type: weapon
icon: halberd
feet: 8
price: 11
notes: Reaches past a friend, and has an extra die against riders and fliers. Awkward on stairs.
