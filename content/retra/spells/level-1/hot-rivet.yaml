name: Hot Rivet
type: spell
icon: fire-ray
level: 1
effect: deals
hits: 1
range: 60
notes: A red-hot rivet leaves your fingertip for someone within 60 ft. Somewhere, a bucket falls apart.
