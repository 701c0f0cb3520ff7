name: Toad
type: spell
icon: frog
level: 5
effect: described
range: 30
gives: { condition: toad }
notes: One creature within 30 ft is a toad until it has had a night's rest, or a kiss. It remembers everything.
