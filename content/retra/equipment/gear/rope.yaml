name: Rope
type: gear
icon: rope-coil
price: 2
dice: 1
inUse: false
notes: Fifty feet. An extra die to climb while it is in use, once somebody has gone up without it.
