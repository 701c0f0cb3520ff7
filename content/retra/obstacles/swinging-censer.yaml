name: Swinging censer
type: obstacle
revealed: true
icon: censer
token: { disposition: neutral }
hitDice: 1
activity: talent
tests: quick
rating: 10
hazard: true
deals: 1
notes: Forty pounds of brass on a chain, still smoking. It acts against whoever crosses its path. A success against
  it catches the chain.
