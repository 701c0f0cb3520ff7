name: Torch
type: gear
icon: torch
price: 1
notes: Lights 30 ft for an hour. Most beasts would rather be elsewhere.
