name: Sneering major
type: local
icon: tough+grey+officer+spectacles boss
armor: 11
wounds: { max: 4 }
items:
  - { from: service-pistol, points: 3 }
  - { from: ranged-weapon, points: 3 }
notes: |
  Has ways of making you talk, and is thrown when you turn out to be delighted to.
