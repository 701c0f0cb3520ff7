name: Turned ankle
type: affliction
icon: foot-trip
lasts: rest
other: -1
notes: It is worst on stairs, ropes and dance floors.
