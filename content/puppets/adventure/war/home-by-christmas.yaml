name: Home by Christmas
type: adventure
sort: 3
img: war-poster.svg
caption: One way or another.
notes: |
  An evening of Time Puppets for a Tour Guide and two to five vacationers, in about three hours. It is the third of the
  Grand Tour, and also stands alone.

  It is December 1944. Somewhere in the Ardennes is a librarian with a tank, and he is overdue. Between him and your party
  stand three miles of snow and the entire administration of the United States Army. Bring a machete.

  It has three scenes full of squads, five ready-made puppets and a brochure for the players. After the import, open the
  journal **Tour Guide's Notes: The War** and read its first page.
flags: { settings: { venue: The Second World War } }
