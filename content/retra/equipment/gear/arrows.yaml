name: Arrows
type: gear
icon: quiver
quantity: 20
notes: Twenty come with the bow. Nineteen are straight.
