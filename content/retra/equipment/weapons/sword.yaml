name: Sword
type: weapon
icon: broadsword
feet: 4
price: 7
notes: People take you for somebody. An extra die to give orders to those who have none.
