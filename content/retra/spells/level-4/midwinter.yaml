name: Midwinter
type: spell
icon: frozen-block
level: 4
effect: deals
hits: 3
notes: All of January happens to one creature within 60 ft.
