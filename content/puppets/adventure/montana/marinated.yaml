name: Marinated
type: condition
icon: poison-bottle stamp
meleeAgainst: -2
notes: |
  You are dripping with Pit water, and locals flinch from touching you. The first that you hug, or that wounds you in
  melee, gets a dose. Then you are dry.
