name: Arrows
type: gear
icon: quiver
quantity: 20
notes: Twenty to a quiver. Nineteen are straight.
