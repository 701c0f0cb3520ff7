name: "Your Brochure: The War"
type: journal
sort: 2
players: true
text: |
  ## Home by Christmas!

  **Evermore Excursions welcomes you to the Ardennes, 23 December 1944.** Snow! Cheese! Forms! While you lie safe at home
  in the year 3012, you will wear one of our biomechanical **puppets**. It is the only thing in Belgium that is not cold.

  | Time | Your itinerary |
  | --- | --- |
  | Noon | Quiz and light gunfire at Checkpoint Doris |
  | 2 pm | Free time in a historic queue |
  | 4 pm | Meet a real tank, at the library of Saint-Guichet |
  | 4:10 pm | Death |

  This tour is half price, because you will be running a small errand for us. Please hand Sergeant Dwight Kowalczyk the
  enclosed envelope. You may have to knock.

  **Our promise.** The locals did not pay to come. So any whom you fell get the wound that soldiers dream of: it is
  painless, it is somewhere funny, and it has them home by Christmas. Some may wave to attract your fire.

  ![A poster of a tourist charging a tank with a machete](war-poster.svg)

  ## Choose your puppet

  Bring the one from your last trip, or borrow one of ours. We will see that your luggage suits the period.

  | Puppet | Pick this one to |
  | --- | --- |
  | [](@dot-matrix) | Shoot first, drive, and carry forged papers |
  | [](@scoop-tomorrow) | Give orders and get away with it |
  | [](@mrs-abernathy) | Own the bigger bazooka |
  | [](@tex-paradox) | Fly, throw furniture and bring a machete |
  | [](@nurse-nevermore) | Patch people up, with what is legally a machete |

  Click a name to open its sheet, and press **Play this character** there. Tell the others who you are at home, and
  how you hope to go.

  ## How to holiday

  - **To try something,** say how, and click the button that the Guide sends to the chat. You need to roll *above* the
    difficulty. A better idea gets a lower one.
  - **In a fight,** open the Combat tab of the sidebar. You have two actions a turn, and each moves you 30 feet (drag
    your token), makes an attack or uses an item. Then press End turn.
  - **To attack,** target a local (point at it and press T), then click a weapon on your sheet. A slow weapon works once
    a turn. For a grenade, target several with Shift.
  - **To heal,** target a friend, or nobody for yourself, and click the remedy under Luggage.
  - **At five wounds you die.** Poison, bleeding, disease and radiation do nothing to you, so do try the stew.

  The rest is in the [rules](@rules).

  ## Useful phrases

  The locals live in small herds called **squads**, and do whatever they are told by anybody who sounds sure. Spend an
  action, pick a squad, and say one of these *in the voice*. Then Shift-click the Guide's button to add your **forged
  papers**, or any other tool. Each phrase works once a fight.

  | Say | The whole squad |
  | --- | --- |
  | "Ten-HUT!" | Stands to attention, and misses its turn |
  | "Eyes RIGHT!" | Shoots without looking, for a turn |
  | "Drop and give me twenty!" | Lies down for two turns. Go and hit them with something |
  | "Dis-MISSED!" | Goes home, if half of it already has |

  If you fail, they will want that in writing. Tanks cannot hear you.

  ## Rate your death

  When you go, describe it, and give your last words. The other guests award a star for each of these:

  1. It was spectacular.
  2. It helped somebody who did not pay to come.
  3. It was your own fault.
  4. The last words were good.
  5. It involved a machete and a tank, in that order.

  *Guests who survive will not be refunded, and may be promoted. Please do not tell the locals how it ends.*
