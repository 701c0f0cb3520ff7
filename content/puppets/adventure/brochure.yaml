name: Your Brochure
type: journal
sort: 2
players: true
text: |
  ## See Chicago and die!

  **Evermore Excursions welcomes you to 13 February 1929.** Jazz! Gin! Municipal corruption! While you lie safe at home
  in the year 3012, you will wear one of our biomechanical **puppets**. It feels everything but pain, and we do not want
  it back.

  | Time | Your itinerary |
  | --- | --- |
  | 9 pm | Cocktails and a light brawl at the Blind Pig. The password is "swordfish" |
  | 11 pm | A behind-the-scenes look at a working warehouse |
  | Midnight | Rooftop reception with Big Sal, the king of the North Side |
  | 12:10 am | Death |

  This tour is half price, because you will be running a small errand for us. Please hand Big Sal the enclosed envelope.
  Do not open it.

  ![A poster of the Chicago skyline at sunset](poster.svg)

  ## Choose your puppet

  | Puppet | Pick this one to |
  | --- | --- |
  | [](@dot-matrix) | Shoot first and drive |
  | [](@scoop-tomorrow) | Talk, heal and get away with it |
  | [](@mrs-abernathy) | Go last and hit hardest |
  | [](@tex-paradox) | Fly, crack safes and throw pianos |
  | [](@nurse-nevermore) | Get in close and patch people up |

  Click a name to open its sheet, and press **Play this character** there. Later, a double click on your token does the same.

  Tell the others who you are at home, and how you hope to go. Your sheet's notes have a suggestion.

  ## How to holiday

  - **To try something,** say how, and click the button that the Guide sends to the chat. You need to roll *above* the difficulty. A better
    idea gets a lower one.
  - **In a fight,** open the Combat tab of the sidebar. You have two actions a turn, and each moves you 30 feet (drag
    your token), makes an attack or uses an item. Then press End turn.
  - **To attack,** target a local (point at it and press T), then click a weapon on your sheet.
    A slow weapon works once a turn.
  - **If it was the wrong local,** press Undo on the card in the chat.
  - **To heal,** target a friend, or nobody for yourself, and click the remedy under Luggage.
  - **At five wounds you die.** Poison, bleeding, disease and radiation do nothing to you, so do try the gin.

  The rest is in the [rules](@rules).

  ## Rate your death

  When you go, describe it, and give your last words. The other guests award a star for each of these:

  1. It was spectacular.
  2. It helped somebody.
  3. It was your own fault.
  4. The last words were good.
  5. It was close to the ending that you hoped for.

  *Guests who survive will not be refunded. Evermore Excursions is not liable for the Great Depression.*
