name: Toad
type: affliction
icon: frog-prince
lasts: rest
dice: -2
opponent: 1
notes: Small, damp and no match for anyone.
