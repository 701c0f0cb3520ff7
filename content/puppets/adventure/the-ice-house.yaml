name: 2. The Ice House
type: scene
sort: 2
map: maps/ice-house.svg
journal: guide#the-ice-house
walls:
  - 6,5 6,1 19,1 19,11 13,11
  - 12,11 6,11 6,8
  - 15,1 15,4 16,4
  - 17,4 19,4
doors: ["6,5 6,8", "16,4 17,4"]
lockedDoors: ["12,11 13,11", "15,8 15,9"]
windows: ["15,8 15,7 19,7", "15,9 15,11"]
party: "0,8 1,8 0,9 1,9 2,9"
tokens:
  - { actor: crooked-cop, at: "5,4 5,8" }
  - { actor: torpedo, at: "11,4 13,4 12,3" }
  - { actor: velociraptor, at: "16,8 17,9 16,10", name: Poultry, hidden: true }
pins:
  - { page: guide#the-ice-house, at: "18,2", text: The elevator key }
  - { page: guide#the-ice-house, at: "11,2", text: The still }
