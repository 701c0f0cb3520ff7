name: Rope
type: gear
icon: rope-coil
price: 2
notes: Fifty feet. An extra die to climb, once somebody has gone up without it.
