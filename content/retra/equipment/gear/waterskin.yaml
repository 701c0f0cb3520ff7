name: Waterskin
type: gear
icon: waterskin
price: 1
notes: A day's water. Blown up, it keeps one head afloat.
