name: 3. The Last Post
type: scene
sort: 3
map: maps/last-beach.svg
journal: cretaceous-guide#the-last-post
walls:
  - 0,6 2,6 2,7
  - 2,8 2,9 0,9
  - 16,6 16,4 19,4 19,9
  - 18,9 16,9 16,8
doors: ["2,7 2,8", "16,6 16,7", "18,9 19,9"]
windows: ["16,7 16,8"]
party: "6,7 6,8 5,7 5,8 6,6"
tokens:
  - { actor: the-dowager, at: "1,2", hidden: true }
  - { actor: deinosuchus, at: "13,8", name: Jetty, hidden: true }
  - { actor: quetzalcoatlus, at: "14,3", name: Airmail }
  - { actor: cretaceous-marjorie, at: "17,7" }
pins:
  - { page: cretaceous-guide#the-last-post, at: "18,4", text: The mail chute }
  - { page: cretaceous-guide#the-last-post, at: "8,1", text: The ice-cream cart }
