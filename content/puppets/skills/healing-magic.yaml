name: Healing magic
type: skill
img: skills/healingMagic.svg
sort: 6
skill: healingMagic
notes: One action and a Routine task heal 1 wound, within reach. After a failure, magic cannot help that patient until they are wounded again. They usually oblige.
