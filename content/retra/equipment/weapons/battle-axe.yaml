name: Battle axe
type: weapon
icon: battle-axe
feet: 5
price: 9
notes: An extra die against anything made of wood, or hiding behind it.
