name: Last Week's Body
type: spell
icon: hourglass
level: 5
effect: heals
hits: 4
notes: The patient is as they were seven days ago, haircut and all. Once a week for each.
