name: Rusty lock
type: obstacle
revealed: true
icon: padlock
token: { disposition: neutral }
hitDice: 1
activity: talent
tests: clever
rating: 11
notes: Ten minutes' work with picks. The key is on the other side, in the lock.
