name: 3. The Library Square
type: scene
sort: 3
map: maps/war-square.svg
journal: war-guide#the-library-square
walls:
  - 12,4 11,4 11,0 19,0 19,4 18,4
  - 13,4 14,4
  - 16,4 17,4
  - 2,3 1,3 1,0 6,0 6,3 5,3
  - 3,3 4,3
  - 0,10 4,10 4,12 5,12 5,14
  - 17,12 17,11 20,11 20,14 17,14 17,13
doors: ["14,4 16,4", "4,3 5,3", "17,12 17,13"]
windows: ["12,4 13,4", "17,4 18,4", "2,3 3,3"]
party: "4,6 4,7 3,6 3,7 3,5"
tokens:
  - { actor: mothers-worry, at: "13,5" }
  - { actor: book-club-member, at: "12,5 12,6 12,8 17,8 16,8 18,7 12,7 17,6 13,9 15,9" }
  - { actor: private-miller, at: "1,6 1,7 1,8" }
  - { actor: sergeant-kowalczyk, at: "16,5", hidden: true }
pins:
  - { page: war-guide#the-library-square, at: "8,11", text: The pond }
  - { page: war-guide#the-library-square, at: "18,12", text: The bell }
  - { page: war-guide#the-library-square, at: "15,2", text: The only copy }
