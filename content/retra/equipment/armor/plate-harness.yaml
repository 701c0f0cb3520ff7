name: Plate harness
type: armor
icon: breastplate
weight: heavy
price: 45
notes: Sounds like a kitchen falling downstairs. Swimming in it counts as extreme conditions.
