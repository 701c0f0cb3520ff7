name: Padded jack
type: armor
icon: leather-vest
weight: light
price: 8
notes: Twenty layers of linen and somebody's old curtains. You can sleep in it.
