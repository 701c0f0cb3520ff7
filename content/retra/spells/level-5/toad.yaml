name: Toad
type: spell
icon: frog
level: 5
effect: described
notes: One creature within 30 ft is a 1 HD toad until dawn, or until kissed. It remembers everything.
