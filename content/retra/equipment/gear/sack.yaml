name: Sack
type: gear
icon: knapsack
price: 1
notes: Holds 1,000 coins. Bring two; be an optimist.
