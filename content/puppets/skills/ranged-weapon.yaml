name: Ranged weapon
type: skill
img: skills/rangedWeapon.svg
sort: 1
skill: rangedWeapon
notes: Guns, bows, slings and anything that you throw and then duck. Added to attacks with ranged weapons and explosives.
