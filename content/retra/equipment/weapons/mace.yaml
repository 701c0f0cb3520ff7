name: Mace
type: weapon
icon: flanged-mace
feet: 3
price: 5
notes: An extra die against bare bones.
