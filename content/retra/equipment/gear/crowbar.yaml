name: Crowbar
type: gear
icon: crowbar
price: 3
dice: 1
trait: mighty
inUse: false
notes: An extra die to force things open, while it is in use. Never quiet.
