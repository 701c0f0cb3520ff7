name: Ask the Door
type: spell
icon: wooden-door
level: 2
effect: described
notes: A door, lid or gate answers three questions truthfully. It knows who went through, and resents them all.
