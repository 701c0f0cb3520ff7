name: "Your Brochure: The Cretaceous"
type: journal
sort: 2
players: true
text: |
  ## Last chance to see!

  **Evermore Excursions welcomes you to the last Thursday of the Cretaceous.** Ferns! Giants! No queues from tomorrow!
  While you lie safe at home in the year 3012, you will wear one of our biomechanical **puppets**. It feels everything
  but pain, and it is fully fossilizable.

  | Time | Your itinerary |
  | --- | --- |
  | 2 pm | Free time for shopping |
  | 3 pm | A gentle stroll along the nature trail |
  | 4 pm | Deck chairs and ice cream on the beach at Chicxulub |
  | 4:10 pm | Death (general) |

  This tour is half price, because you will be running a small errand for us. Somebody has opened a gift shop here
  without a license. Please hand the owner the enclosed envelope. Do not let go of it for any reason.

  ![A poster of an asteroid with a price tag, above a small dinosaur chased by a rocket](cretaceous-poster.svg)

  ## Choose your puppet

  Bring the one that you died in last time, or take one of ours: click a name, and press **Play this character**.

  | Puppet | Pick this one to |
  | --- | --- |
  | [](@dot-matrix) | Shoot first and run fastest |
  | [](@scoop-tomorrow) | Heal, throw lightning and get away with it |
  | [](@mrs-abernathy) | Go last and hit hardest |
  | [](@tex-paradox) | Fly, and throw the scenery |
  | [](@nurse-nevermore) | Get in close and patch people up |

  **Your luggage changes to suit the period.** A Tommy gun arrives as a crossbow, and works just the same. Look at what
  you have been given, since the wildlife will.

  Tell the others who you are at home, and what you hope to be found as.

  ## How to holiday

  - **To try something,** say how, and click the button that the Guide sends to the chat. You need to roll *above* the
    difficulty. A better idea gets a lower one.
  - **In a fight,** open the Combat tab of the sidebar. You have two actions a turn, and each moves you 30 feet (drag
    your token), makes an attack or uses an item. Then press End turn.
  - **To attack,** target a local (point at it and press T), then click a weapon on your sheet. A slow weapon works once
    a turn.
  - **To heal,** target a friend, or nobody for yourself, and click the remedy under Luggage.
  - **Souvenirs** cost no points, and last until you go home. Drag one to a friend's sheet to hand it over.
  - **Should the stroll become brisk,** each round you may *run* or *shoot*. Do not be last.
  - **At five wounds you die.** Poison, bleeding, disease and radiation do nothing to you.

  The rest is in the [rules](@rules).

  ## Rate your death

  When you go, describe it, and give your last words. The other guests award a star for each of these:

  1. It was spectacular.
  2. It helped somebody.
  3. It was your own fault.
  4. You beat the asteroid to it.
  5. The pose will baffle a paleontologist.

  *Feel free to step on the butterflies. Today it makes no difference.*
