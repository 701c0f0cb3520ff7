name: Home by Supper
type: spell
icon: portal
level: 5
effect: described
notes: You and all who hold your sleeve arrive where you last slept in a bed. Say nothing to whoever is in it.
