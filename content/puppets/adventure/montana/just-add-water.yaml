name: Just Add Water
type: adventure
sort: 4
img: montana-poster.svg
caption: Big sky. Short stay.
notes: |
  The last evening of the Grand Tour, for a Tour Guide and two to five vacationers, in about three hours. It also plays
  on its own.

  It is 2192, and Montana is infested with the Xag'hos mutants. Everything here is poisonous, and none of it works on
  you. Somewhere past the deadliest lake in America, a little shop is still open, and its owner has a bill to pay.

  It has three scenes with their tokens placed, five ready-made puppets and a brochure for the players. After the import,
  open the journal **Tour Guide's Notes: Montana** and read its first page.
flags: { settings: { venue: Post-apocalyptic Montana } }
