name: Lieutenant Pettibone
type: local
icon: fair+olive+helmet+spectacles boss
armor: 10
wounds: { max: 3 }
revealed: true
items:
  - service-pistol
  - lieutenants-whistle
notes: |
  Has been an officer for ninety days and in Belgium for two. This morning he arrested a general, for not knowing the
  capital of Illinois. The general was right.
