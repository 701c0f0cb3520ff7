name: Granny Kowalczyk
type: local
icon: mutant+shawl+bun bystander
token: { disposition: neutral }
armor: 10
wounds: { max: 4 }
immune: { radiation: true }
items:
  - heirloom-lever-action
notes: |
  Head of the Lazy K, and of a family that has been apologizing to the neighbors for a hundred and sixty years. Looks at
  you over all three lenses of her spectacles. Out of bullets since 2140, but nobody has liked to find out.
