name: Invisible Mending
type: spell
icon: sewing-needle
level: 1
effect: heals
hits: 1
range: 5
notes: A wound that you touch sews itself shut, and so does the shirt. It works once a day on each patient.
