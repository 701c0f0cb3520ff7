name: Let Sleeping Abbots Lie
type: adventure
img: maps/undercroft.svg
caption: Somebody dead has stolen the village bell.
notes: |
  A Retra delve of five rooms and about two hours, for three new adventurers. It has a map with its tokens placed, the
  referee's notes, a notice for the players, and a ready-made Hero, Genius and Wizard.
