name: Lantern
type: gear
icon: lantern
price: 5
light: 30
notes: It burns for a night. The shutter hides it in an instant.
