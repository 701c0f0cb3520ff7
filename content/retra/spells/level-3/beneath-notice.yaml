name: Beneath Notice
type: spell
icon: cloak
level: 3
effect: described
notes: For ten minutes everyone takes the target for a servant with every right to be there. It ends at the first blow.
