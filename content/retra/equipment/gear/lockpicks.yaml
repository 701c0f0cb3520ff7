name: Lockpicks
type: gear
icon: lockpicks
price: 6
notes: Without them, picking a lock counts as untrained.
