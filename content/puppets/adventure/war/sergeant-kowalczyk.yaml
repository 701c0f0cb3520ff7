name: Sergeant Kowalczyk
type: local
icon: tan+olive+helmet+moustache+spectacles boss
token: { disposition: neutral }
armor: 4
wounds: { max: 5 }
immune: { poison: true, bleeding: true, disease: true, radiation: true }
items:
  - loyalty-card-third-corner
notes: |
  Dwight Kowalczyk, a librarian from the year 3012, where the library is one small button. He wears a puppet too. Has
  commanded a tank across France without once raising his voice.
