name: The Long Afternoon
type: spell
icon: sundial
level: 6
effect: described
notes: The world stands still for three rounds, except for you. You can move things, but harm none.
