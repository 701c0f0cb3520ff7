name: Forty Winks
type: spell
icon: night-sleep
level: 1
effect: described
range: 30
gives: { condition: asleep }
notes: One creature within 30 ft sleeps until it is hurt, shaken or rung at. Even the dead, if they want to.
