name: Force manipulation magic
type: skill
img: skills/forceMagic.svg
sort: 7
skill: forceMagic
notes: Levitate, fly, and hurl things that were not meant to be hurled. Also a fast attack at range, with initiative 1.
