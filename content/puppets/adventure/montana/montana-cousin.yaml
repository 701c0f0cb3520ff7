name: Kowalczyk cousin
type: local
icon: mutant+plaid+stetson bystander
token: { name: Cousin, disposition: neutral }
armor: 8
wounds: { max: 4 }
immune: { radiation: true }
items:
  - { from: barbed-wire-lasso, points: 1 }
notes: |
  Dwight, Other Dwight or Dwight-Ann. Each has had a deathbed speech ready since the age of six, and is a little put out
  to be saved.
