name: Small Moon
type: spell
icon: meteor-impact
level: 6
effect: deals
hits: 5
notes: It falls on one creature that you can see. Needs open sky, and makes some if there is none.
