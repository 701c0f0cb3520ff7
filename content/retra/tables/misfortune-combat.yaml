name: "Misfortune: combat"
type: table
icon: broken-axe
sort: 1
flags: { misfortune: combat }
notes: A contest's card rolls on this when misfortune strikes in a fight. To change it, import it and edit the copy.
results:
  - name: Butterfingers
    text: "Your weapon skitters 10 ft away. Fetching it takes your next move, so you count as [[/condition held 1]]{held}."
  - name: Flat on your back
    text: "You slip, and are [[/condition prone]]{prone} until you spend a move getting up."
  - name: A strap gives
    text: "Until you spend an action on the [[/condition loose strap]]{loose strap}, a melee opponent has one more die."
  - name: Wrong way
    text: "You have swapped places with your foe, who now stands between you and the way out."
  - name: What a racket
    text: "Something else heard that. It arrives in [[/r 1d6]] rounds."
  - name: Wide open
    text: "Your foe attacks you at once, and still has its own turn."
