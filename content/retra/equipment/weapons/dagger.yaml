name: Dagger
type: weapon
icon: plain-dagger
feet: 1
price: 2
notes: Fits in a boot. An extra die to keep it hidden.
