name: Scoop Tomorrow
type: puppet
icon: dark+trench+press
sort: 2
items:
  - { from: ranged-weapon, points: 3 }
  - { from: unarmed, points: 1 }
  - { from: healing-magic, points: 4 }
  - { from: energy-magic, points: 4 }
  - sawn-off-shotgun
  - flash-powder
  - {
      from: bulletproof-waistcoat,
      name: Very thick notebook,
      icon: notebook kit,
      notes: Kept over the heart. It is mostly adjectives.,
    }
  - press-pass
  - dumb-luck
notes: |
  **Pick Scoop to talk, heal and get away with it.** He has read tomorrow's paper and still gets the story wrong.

  On your turn, shoot once, then heal a friend or throw lightning. When you miss, press Dumb luck on the card.

  **Dream ending:** on the front page, above the fold.
