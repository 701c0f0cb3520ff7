name: Loose strap
type: affliction
icon: belt-buckles
meleeOpponent: 1
notes: Spend an action on it, and remove it.
