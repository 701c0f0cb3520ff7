name: Iron-bound chest
type: obstacle
revealed: true
icon: locked-chest
token: { disposition: neutral }
hitDice: 2
activity: talent
tests: clever
rating: 11
notes: Three keyholes, of which two are there to waste your time. Too heavy to carry off.
