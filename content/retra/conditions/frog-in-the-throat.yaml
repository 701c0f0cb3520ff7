name: Frog in the throat
type: affliction
icon: frog
magic: -1
notes: Spend an action on it, and remove it. The frog is yours to keep.
