name: Greatsword
type: weapon
icon: two-handed-sword
feet: 6
price: 15
hits: 2
notes: Deals two hits. Only the mightiest swing it in one hand.
