name: Crowbar
type: gear
icon: crowbar
price: 3
notes: An extra die to force things open. Never quiet.
