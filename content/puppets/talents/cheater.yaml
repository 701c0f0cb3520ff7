name: Cheater
type: talent
img: talents/cheater.svg
talent: cheater
notes: You get 13 equipment points, and may put 6 in one item. You know somebody in Baggage.
