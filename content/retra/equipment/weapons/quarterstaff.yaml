name: Quarterstaff
type: weapon
icon: bo
feet: 6
price: 1
notes: Also finds the floor, or the lack of one, six feet before you do.
