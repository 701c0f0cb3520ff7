name: Second Opinion
type: spell
icon: candle-skull
level: 4
effect: described
notes: A corpse answers three questions. It is no wiser than it was, and has had time to brood.
