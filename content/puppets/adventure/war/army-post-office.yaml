name: 2. Army Post Office 404
type: scene
sort: 2
map: maps/war-post-office.svg
journal: war-guide#the-post-office
walls:
  - 5,6 5,1 19,1 19,13 17,13
  - 16,13 12,13
  - 11,13 5,13 5,8
  - 9,1 9,4 10,4
  - 11,4 14,4 14,1
  - 15,4 19,4
  - 9,10 9,13
  - 14,13 14,10 15,10
  - 16,10 19,10
doors: ["5,6 5,8", "9,7 9,8", "10,4 11,4", "15,10 16,10", "16,13 17,13"]
lockedDoors: ["14,4 15,4", "11,13 12,13"]
windows: ["9,4 9,7", "9,8 9,10"]
party: "3,6 3,7 2,6 2,7 1,6"
tokens:
  - { actor: mail-clerk, at: "10,5 10,6 10,8 10,9 13,6 14,7" }
  - { actor: army-cook, at: "10,2 11,2 12,2 11,3", hidden: true }
  - { actor: drill-sergeant, at: "16,6", name: Sergeant Bly }
  - { actor: private-miller, at: "6,11 7,11 8,11" }
  - { actor: doughnut-lady, at: "2,4" }
pins:
  - { page: war-guide#the-post-office, at: "18,3", text: The directory }
  - { page: war-guide#the-post-office, at: "17,10", text: The Great Cheese }
  - { page: war-guide#the-post-office, at: "13,11", text: The fruitcakes }
