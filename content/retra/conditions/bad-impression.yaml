name: Bad impression
type: affliction
icon: conversation
lasts: roll
opponent: 1
notes: Word has got ahead of you.
