name: Hand mirror
type: gear
icon: mirror-mirror
price: 4
notes: For corners, and for things best not met eye to eye.
