name: Spiked pit
type: obstacle
icon: pit
token: { disposition: neutral }
hitDice: 2
activity: other
tests: quick
rating: 11
hazard: true
deals: 1
gives: { condition: prone }
notes: Ten feet deep, under a rug far too good for this corridor. It acts against whoever is in front.
