name: Nurse Nevermore
type: puppet
icon: tan+robe+tresses
sort: 5
items:
  - { from: melee-weapon, points: 4 }
  - { from: healing-magic, points: 4 }
  - { from: ranged-weapon, points: 2 }
  - { from: unarmed, points: 2 }
  - { from: hatpin, name: Very large syringe, icon: syringe, points: 4, notes: You may feel a slight everything. }
  - { from: snub-nosed-revolver, points: 2 }
  - {
      from: bulletproof-waistcoat,
      name: Starched apron,
      icon: lab-coat kit,
      points: 3,
      notes: It can stand up by itself.,
    }
  - { from: medicinal-gin, points: 1 }
  - quick-witted
notes: |
  **Pick Nurse Nevermore to get in close and patch people up.** She has spent forty years keeping people alive, and
  needs a change.

  On your turn, close in and strike twice, or heal a friend so that they can die of something better.

  **Dream ending:** against medical advice.
