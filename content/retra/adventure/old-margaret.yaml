name: Old Margaret
type: obstacle
icon: ringing-bell
token: { disposition: neutral, size: 2 }
revealed: true
hitDice: 2
activity: other
tests: mighty
rating: 12
notes: "The village bell: three hundredweight of bronze, stuffed with socks. She rolls well enough, once she is
  tipped on her rim."
