name: Iron spikes
type: gear
icon: nails
price: 1
notes: Six, and a mallet. One holds a door open or shut.
