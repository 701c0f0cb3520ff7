name: Margaret's clapper
type: gear
icon: clapper
notes: Two feet of iron, wrapped in a nightshirt. The bell is no use without it.
