name: Black water
type: obstacle
icon: drowning
token: { disposition: neutral }
hitDice: 2
activity: other
tests: mighty
rating: 12
hazard: true
deals: 1
notes: Fast, cold and deeper than it looks. It acts each round against anyone who is in it without a rope.
