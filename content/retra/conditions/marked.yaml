name: Marked
type: affliction
icon: candle-light
lasts: rest
talent: -1
notes: You glow like a candle, which is no help with quiet work.
