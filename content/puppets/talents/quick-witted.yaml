name: Quick-witted
type: talent
img: talents/quickWitted.svg
talent: quickWitted
notes: Your initiative is 1 lower, so you act sooner. You have finished the sentence, the drink and the bouncer before anyone else has stood up.
