name: Thistledown
type: spell
icon: feather
level: 2
effect: described
notes: For a minute, one person or load weighs as much as a cat. Mind the wind.
