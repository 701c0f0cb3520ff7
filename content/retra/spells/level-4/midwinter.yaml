name: Midwinter
type: spell
icon: frozen-block
level: 4
effect: deals
hits: 3
range: 60
gives: { condition: held, rounds: 1 }
notes: All of January happens to one creature within 60 ft. Its feet thaw after a round.
