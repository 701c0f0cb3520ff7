name: Prohibition agent
type: local
icon: dark+suit+fedora+spectacles
armor: 12
wounds: { max: 4 }
items:
  - snub-nosed-revolver
  - { from: ranged-weapon, points: 3 }
  - { from: louisville-slugger, points: 1 }
notes: |
  Cannot be bought, charmed or made to stop talking about it. Attacks the barrels first.
