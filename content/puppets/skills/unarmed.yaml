name: Unarmed
type: skill
img: skills/unarmed.svg
sort: 3
skill: unarmed
notes: Fists, feet, forehead. A fast attack with initiative 1 that no doorman can confiscate. Also covers wrestling, shoving and holding on.
