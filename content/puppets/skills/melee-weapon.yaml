name: Melee weapon
type: skill
img: skills/meleeWeapon.svg
sort: 2
skill: meleeWeapon
notes: Blades, clubs and furniture. Added to attacks with melee weapons, for guests who like to meet the locals.
