name: Greatsword
type: weapon
icon: two-handed-sword
feet: 6
price: 15
notes: An extra die against anything of Size 16 or more. Only the mightiest swing it in one hand.
