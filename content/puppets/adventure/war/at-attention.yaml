name: At attention
type: condition
icon: bugle-call stamp
lasts: rounds
rounds: 1
skipped: true
notes: Chin in, chest out, and no turn.
