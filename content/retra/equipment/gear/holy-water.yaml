name: Holy water
type: gear
icon: holy-water
price: 20
gives: { condition: blessed, rounds: 3 }
notes: One splash blesses for three rounds. The bishop was in a hurry.
