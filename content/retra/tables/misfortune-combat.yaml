name: "Misfortune: combat"
type: table
icon: broken-axe
sort: 1
flags: { misfortune: combat }
notes: A contest's card rolls on this when misfortune strikes in a fight. To change it, import it and edit the copy.
results:
  - name: Butterfingers
    text: "Your weapon skitters 10 ft away. Fetching it takes your next move."
  - name: Flat on your back
    text: "You slip. Until you spend a move getting up, your foes have one more die against you."
  - name: A strap gives
    text: "Your armor hangs loose and counts for nothing until you spend an action on it. With no armor, your pack bursts."
  - name: Wrong way
    text: "You have swapped places with your foe, who now stands between you and the way out."
  - name: What a racket
    text: "Something else heard that. It arrives in [[/r 1d6]] rounds."
  - name: Wide open
    text: "Your foe attacks you at once, and still has its own turn."
