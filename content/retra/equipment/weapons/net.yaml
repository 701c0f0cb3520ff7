name: Net
type: weapon
icon: fishing-net
melee: false
price: 4
range: 15
hits: 0
gives: { condition: held, rounds: 2 }
notes: Hurts nobody, holds anybody for two rounds, and smells of herring.
