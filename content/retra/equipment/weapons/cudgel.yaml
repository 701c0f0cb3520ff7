name: Cudgel
type: weapon
icon: wood-club
feet: 2
price: 1
notes: Passes for a walking stick at any town gate.
