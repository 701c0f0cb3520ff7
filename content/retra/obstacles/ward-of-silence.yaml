name: Ward of silence
type: obstacle
revealed: true
icon: ward
token: { disposition: neutral }
hitDice: 2
activity: magic
tests: clever
rating: 13
notes: A word on the floor that nobody living can step over. It comes undone when read backwards, with feeling.
