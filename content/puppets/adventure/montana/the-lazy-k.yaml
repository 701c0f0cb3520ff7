name: 1. The Lazy K
type: scene
sort: 1
map: maps/ranch.svg
journal: montana-guide#the-lazy-k
walls:
  - 3,4 1,4 1,1 7,1 7,4 4,4
  - 13,3 13,1 19,1 19,7 17,7
  - 16,7 13,7 13,5
doors: ["3,4 4,4", "13,3 13,5", "16,7 17,7", "15,10 15,11"]
windows: ["15,10 15,9 19,9 19,13 15,13 15,11"]
party: "3,9 4,9 3,10 4,10 2,9"
tokens:
  - { actor: granny-kowalczyk, at: "5,4" }
  - { actor: montana-cousin, at: "8,6 7,10 11,6" }
  - { actor: lewis-and-clark, at: "16,10" }
  - { actor: xaghos-fry, at: "9,8 9,10 10,7 12,7 13,9", hidden: true }
  - { actor: xaghos-dad, at: "11,8", hidden: true }
pins:
  - { page: montana-guide#the-lazy-k, at: "17,2", text: The crate }
  - { page: montana-guide#the-lazy-k, at: "11,12", text: The windmill }
