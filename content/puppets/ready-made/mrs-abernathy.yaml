name: Mrs. Abernathy
type: puppet
icon: fair+shawl+bun+spectacles
sort: 3
items:
  - { from: ranged-weapon, points: 3 }
  - { from: melee-weapon, points: 4 }
  - { from: unarmed, points: 3 }
  - { from: vehicle-operation, points: 2 }
  - { from: elephant-gun, points: 5 }
  - {
      from: louisville-slugger,
      name: Handbag with a brick in it,
      icon: hand-bag,
      points: 3,
      notes: There are also mints.,
    }
  - {
      from: bulletproof-waistcoat,
      name: Boilerplate corset,
      icon: corset kit,
      points: 3,
      notes: Riveted by the people who did the Titanic. They have learned a lot.,
    }
  - {
      from: medicinal-gin,
      name: Smelling salts,
      icon: perfume-bottle kit,
      points: 2,
      notes: Strong enough to make a wound think again.,
    }
  - cheater
notes: |
  **Pick Mrs. Abernathy to go last and hit hardest.** This is her ninety-first death, and she has complained about
  all of them.

  On your turn, fire the largest thing in your luggage once, then advance or hand out your remedy.

  **Dream ending:** anything that takes the manager with her.
