name: Red tape
type: condition
icon: papers stamp
lasts: rounds
rounds: 1
attacks: -2
speed: -15
notes: Your attack is important to us, and will be dealt with in the order in which it was received.
