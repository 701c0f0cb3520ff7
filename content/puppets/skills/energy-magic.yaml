name: Energy projection magic
type: skill
img: skills/energyMagic.svg
sort: 8
skill: energyMagic
notes: Fire, lightning and light from the fingertips. A fast attack at range, with initiative 1. Please do not start a religion.
