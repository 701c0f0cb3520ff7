name: Pineapple grenade
type: equipment
icon: stun-grenade
flags: { venue: war }
kind: explosive
points: 2
notes: |
  Keep the pin as a souvenir. Do not keep the other part.
