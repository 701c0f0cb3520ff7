name: Mail shirt
type: armor
icon: chain-mail
weight: medium
price: 30
notes: One previous owner. The hole has been mended.
