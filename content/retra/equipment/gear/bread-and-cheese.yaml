name: Bread and cheese
type: gear
icon: cheese-wedge
price: 1
notes: A day's food, or a minute of a rat's attention.
