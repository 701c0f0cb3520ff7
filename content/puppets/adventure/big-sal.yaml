name: Big Sal
type: local
icon: jowls+tuxedo+homburg+cigar boss
armor: 14
wounds: { max: 5 }
immune: { poison: true, bleeding: true, disease: true, radiation: true }
items:
  - name: Gold-plated Tommy gun
    type: equipment
    icon: thompson-m1928
    kind: custom
    custom: { use: ranged, bonus: 4, initiative: 2 }
  - { from: ranged-weapon, points: 2 }
notes: |
  Really Gerald Pruitt, a dentist from the year 3012, six years into a weekend break. He wears a puppet too, so only
  physical harm wounds him. Threatens people fluently, then asks whether they floss.
