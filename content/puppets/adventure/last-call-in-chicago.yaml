name: Last Call in Chicago
type: adventure
sort: 1
img: poster.svg
caption: See Chicago and die!
notes: |
  An evening of Time Puppets for a Tour Guide and two to five vacationers, in about three hours. Nobody needs to know
  the rules.

  It is February 1929. The biggest gangster in town has never been photographed, never been ill and never been known to
  skip flossing. Your party has one night to find out why, and a guarantee that they will not see the morning.

  It has three scenes with their tokens placed, five ready-made puppets and a brochure for the players. After the import,
  open the journal **Tour Guide's Notes** and read its first page.
flags: { settings: { venue: Prohibition Chicago } }
