name: Lantern
type: gear
icon: lantern
price: 5
notes: Lights 30 ft for a night. The shutter hides it in an instant.
