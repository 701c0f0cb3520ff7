name: 2. The Pit
type: scene
sort: 2
map: maps/pit.svg
journal: montana-guide#the-pit
walls: ["2,4 1,4 1,1 4,1 4,4 3,4", "15,2 15,1 19,1 19,3 15,3"]
doors: ["2,4 3,4", "15,2 15,3"]
lockedDoors: ["5,7 5,8"]
windows: ["5,0 5,7", "5,8 5,14"]
party: "3,7 3,8 2,7 2,8 2,9"
tokens:
  - { actor: xaghos-lifeguard, at: "6,6 9,3 9,10" }
  - { actor: glowing-grizzly, at: "6,10", name: Rover }
pins:
  - { page: montana-guide#the-pit, at: "2,2", text: The kiosk }
  - { page: montana-guide#the-pit, at: "17,1", text: The pump }
