name: Grappling hook
type: gear
icon: grapple
price: 3
notes: For when nobody will go up without the rope.
