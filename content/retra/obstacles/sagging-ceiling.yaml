name: Sagging ceiling
type: obstacle
icon: falling-rocks
token: { disposition: neutral }
hitDice: 3
activity: talent
tests: clever
rating: 12
hazard: true
deals: 2
gives: { condition: held }
notes: Held up by one prop and habit. It acts against everyone below at the first loud noise, unless somebody has
  shored it up. Whoever it hits must be dug out.
