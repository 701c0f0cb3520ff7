name: 1. The Closing-Down Sale
type: scene
sort: 1
map: maps/closing-down-sale.svg
journal: cretaceous-guide#the-closing-down-sale
walls:
  - 3,11 2,11 2,1 17,1 17,8
  - 17,9 17,11 13,11
  - 6,11 7,11
  - 9,11 10,11
  - 14,1 14,3
  - 14,4 14,8
  - 14,9 14,11
  - 14,6 17,6
doors: ["7,11 9,11", "14,3 14,4", "14,8 14,9", "17,8 17,9"]
windows: ["3,11 6,11", "10,11 13,11"]
party: "7,9 8,9 6,9 9,9 5,9"
tokens:
  - { actor: bargain-hunter, at: "6,5 9,5 6,7 9,7 4,5 11,6" }
  - { actor: cretaceous-marjorie, at: "7,1" }
  - { actor: crumpet, at: "10,1" }
pins:
  - { page: cretaceous-guide#the-closing-down-sale, at: "15,3", text: The stockroom }
