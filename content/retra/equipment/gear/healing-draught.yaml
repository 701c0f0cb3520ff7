name: Healing draught
type: gear
icon: health-potion
price: 25
heals: 1
notes: Tastes of pond. The patient gets up to complain.
