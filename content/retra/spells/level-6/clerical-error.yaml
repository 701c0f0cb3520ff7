name: Clerical Error
type: spell
icon: quill-ink
level: 6
effect: described
notes: Someone dead less than a day wakes with no hits. The books must balance, and an auditor will call.
