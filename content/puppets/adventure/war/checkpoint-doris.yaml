name: 1. Checkpoint Doris
type: scene
sort: 1
map: maps/war-checkpoint.svg
journal: war-guide#checkpoint-doris
walls:
  - 13,5 12,5 12,4
  - 12,3 12,2 16,2 16,5 14,5
  - 15,10 14,10 14,13 18,13 18,10 17,10
doors: ["10,6 10,9", "13,5 14,5"]
windows: ["10,0 10,6", "10,9 10,14", "12,3 12,4"]
party: "7,7 7,6 6,7 7,8 6,6"
tokens:
  - { actor: military-policeman, at: "11,5 11,6 11,7 11,8 12,9 11,4 13,9" }
  - { actor: lieutenant-pettibone, at: "9,7" }
pins:
  - { page: war-guide#checkpoint-doris, at: "14,2", text: The logbook }
  - { page: war-guide#checkpoint-doris, at: "11,10", text: The big pine }
  - { page: war-guide#checkpoint-doris, at: "17,10", text: The stew }
