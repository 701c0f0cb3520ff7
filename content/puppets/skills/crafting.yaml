name: Crafting
type: skill
img: skills/crafting.svg
sort: 5
skill: crafting
notes: Build it, mend it, rig it, or take it apart to see why it is ticking. Covers locks, engines and safes.
