name: Portcullis
type: obstacle
icon: portculis
token: { disposition: neutral }
hitDice: 3
activity: other
tests: mighty
rating: 14
notes: Each helper gives an extra die. Somebody has to be last under it.
