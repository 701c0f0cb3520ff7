name: Tarred
type: condition
icon: dripping-goo stamp
lasts: rounds
rounds: 2
speed: -15
initiative: 2
meleeAgainst: -1
notes: Slow, late and unappetizing. In time, a museum will be delighted.
