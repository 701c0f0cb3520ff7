name: Grandmother's Broth
type: spell
icon: cauldron
level: 3
effect: heals
hits: 2
notes: A bowl appears, too hot. The patient must finish it, and has room for one a day.
