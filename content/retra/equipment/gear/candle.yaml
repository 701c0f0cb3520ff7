name: Candle
type: gear
icon: candle-light
price: 1
notes: Lights 5 ft, shows a draught, and leaves enough wax to stop two ears.
