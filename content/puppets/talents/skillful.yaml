name: Skillful
type: talent
img: talents/skillful.svg
talent: skillful
notes: You get 16 skill points, and may put 6 in one skill. You did the optional reading.
