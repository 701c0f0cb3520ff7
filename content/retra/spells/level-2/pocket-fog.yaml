name: Pocket Fog
type: spell
icon: fog
level: 2
effect: described
range: 30
targets: 6
gives: { condition: cover, rounds: 10 }
notes: Turn out a pocket, and fog fills 30 ft for five minutes. Up to six can hide in it, and have cover.
