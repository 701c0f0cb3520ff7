name: Everything Must Go
type: adventure
sort: 2
img: cretaceous-poster.svg
caption: Last chance to see!
notes: |
  The second evening of the Grand Tour, for a Tour Guide and two to five vacationers, in about three hours. It also
  stands alone.

  It is the last afternoon of the Cretaceous, and the gift shop is closing down. Your party has only to hand the owner
  an envelope. A very small dinosaur has other ideas, and rocket launchers are half price.

  It has three scenes, a chase, a shelf of souvenirs and a brochure for the players. After the import, open the journal
  **Tour Guide's Notes: The Cretaceous** and read its first page.
flags: { settings: { venue: The Cretaceous } }
