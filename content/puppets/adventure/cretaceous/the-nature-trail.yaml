name: 2. The Nature Trail
type: scene
sort: 2
map: maps/nature-trail.svg
journal: cretaceous-guide#the-nature-trail
walls:
  - 0,7 15.5,7
  - 10,10 10,8 1,8 1,10
  - 1,12 1,14 10,14 10,12
doors: ["10,10 10,12", "1,10 1,12"]
party: "4,3 4,4 3,3 3,4 4,2"
tokens:
  - { actor: crumpet, at: "15,3" }
  - { actor: something-large, at: "0,3", hidden: true }
  - { actor: velociraptor, at: "5,9 5,12 7,9 7,12", name: Store detective, hidden: true }
  - { actor: triceratops, at: "2,10", name: Forklift, hidden: true }
pins:
  - { page: cretaceous-guide#the-nature-trail, at: "1,13", text: Crumpet's nest }
