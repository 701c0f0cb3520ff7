name: Hatchet
type: weapon
icon: wood-axe
feet: 2
price: 3
notes: An extra die against doors, ropes and furniture.
