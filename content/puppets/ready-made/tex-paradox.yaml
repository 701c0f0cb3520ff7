name: Tex Paradox
type: puppet
icon: tan+aloha+stetson+moustache
sort: 4
items:
  - { from: force-magic, points: 6 }
  - { from: crafting, points: 4 }
  - { from: melee-weapon, points: 4 }
  - { from: ranged-weapon, points: 2 }
  - sword-cane
  - bundle-of-dynamite
  - { from: bulletproof-waistcoat, name: Extremely loud shirt, icon: polo-shirt kit, notes: Bullets would rather not. }
  - { from: hairgrip-lockpicks, name: Safecracker's stethoscope, icon: stethoscope kit, notes: Ask the safe to cough. }
  - skillful
notes: |
  **Pick Tex to fly, crack safes and throw pianos.** A professor of history, he has dressed to blend in.

  On your turn, hurl the furniture twice with Force manipulation magic, under Attacks on your sheet. The weapon
  on your tracker row is for anyone next to you. Save the explosive for a crowd.

  **Dream ending:** one that proves a colleague wrong.
