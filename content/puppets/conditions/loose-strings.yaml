name: Loose strings
type: condition
icon: puppet stamp
lasts: roll
attacks: -2
tasks: -2
notes: One arm is running four seconds late. Drop this on a sheet, or copy it to make a condition of your own.
