name: 1. The Blind Pig
type: scene
sort: 1
map: maps/speakeasy.svg
journal: guide#the-blind-pig
walls:
  - 7,12 0,12 0,0 16,0 16,12 15,12
  - 14,12 8,12
  - 13,0 13,2
  - 13,3 13,9
  - 13,10 13,12
  - 13,5 16,5
doors: ["7,12 8,12", "14,12 15,12", "13,2 13,3", "13,9 13,10"]
party: "6,9 8,9 7,9 7,10 6,10"
tokens:
  - { actor: goon, at: "12,2 11,4 11,7 2,4" }
  - { actor: bouncer, at: "7,11" }
  - { actor: torch-singer, at: "7,1", name: Velma Lux }
  - { actor: bartender, at: "0,5" }
pins:
  - { page: guide#the-blind-pig, at: "14,4", text: The safe }
