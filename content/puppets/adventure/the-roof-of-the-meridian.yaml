name: 3. The Roof of the Meridian
type: scene
sort: 3
map: maps/roof.svg
journal: guide#the-roof-of-the-meridian
walls: ["4,6 4,5 1,5 1,9 4,9 4,8"]
doors: ["4,6 4,8", "14,6 14,9"]
windows: ["14,6 14,4 19,4 19,11 14,11 14,9"]
party: "5,6 5,7 4,6 4,7 5,8"
tokens:
  - { actor: big-sal, at: "11,6" }
  - { actor: torpedo, at: "11,3 11,10" }
  - { actor: duchess, at: "15,6", hidden: true }
pins:
  - { page: guide#the-roof-of-the-meridian, at: "15,2", text: The water tower }
  - { page: guide#the-roof-of-the-meridian, at: "9,2", text: The neon sign }
