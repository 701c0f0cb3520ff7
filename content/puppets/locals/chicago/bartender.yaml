name: Bartender
type: local
icon: tan+tuxedo+moustache bystander
armor: 8
wounds: { max: 3 }
token: { disposition: neutral }
items:
  - sawn-off-shotgun
notes: |
  Polishes one glass. At the first shot he takes the mirror down, and then himself.
