name: The Long Afternoon
type: spell
icon: sundial
level: 6
effect: described
targets: 30
gives: { condition: paralysed, rounds: 3 }
notes: Up to thirty creatures stand still for three rounds. You can move things, but harm none.
