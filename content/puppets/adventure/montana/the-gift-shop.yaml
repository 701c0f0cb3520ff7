name: 3. The Gift Shop
type: scene
sort: 3
map: maps/gift-shop.svg
journal: montana-guide#the-gift-shop
walls:
  - 12,2 4,2 4,6
  - 4,8 4,12 8,12
  - 14,12 19,12 19,4
  - 19,3 19,2 14,2
  - 7,2 7,4
  - 7,5 4,5
  - 16,2 16,5 17,5
  - 18,5 19,5
doors: ["4,6 4,8", "7,4 7,5", "12,2 14,2", "17,5 18,5"]
secretDoors: ["19,3 19,4"]
windows: ["8,12 14,12"]
party: "5,6 5,8 4,6 4,7 4,8"
tokens:
  - { actor: montana-marjorie, at: "17,7" }
  - { actor: xaghos-queen, at: "13,6" }
  - { actor: xaghos-dad, at: "11,3 9,9 14,4 14,9" }
pins:
  - { page: montana-guide#the-gift-shop, at: "5,3", text: The sprinkler tank }
  - { page: montana-guide#the-gift-shop, at: "11,10", text: The fossil }
