name: Dot Matrix
type: puppet
icon: fair+gown+bob
sort: 1
items:
  - { from: ranged-weapon, points: 4 }
  - { from: melee-weapon, points: 2 }
  - { from: vehicle-operation, points: 3 }
  - { from: crafting, points: 3 }
  - tommy-gun
  - hatpin
  - beaded-flak-dress
  - medicinal-gin
  - hairgrip-lockpicks
  - quick-witted
notes: |
  **Pick Dot to shoot first and drive.** At home she is an actuary, and has worked out exactly how much fun this is.

  On your turn, shoot twice. Whatever you have been issued with, it is fast.

  **Dream ending:** in mid-Charleston, without missing the beat.
