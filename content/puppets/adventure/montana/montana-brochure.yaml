name: "Your Brochure: Montana"
type: journal
sort: 2
players: true
text: |
  ## Big sky. Short stay.

  **Evermore Excursions welcomes you to Montana, summer 2192.** No crowds! No traffic! No Idaho! While you lie safe at
  home in the year 3012, your **puppet** will roam a land unspoiled since it was spoiled. Meet the **Xag'hos**, the
  playful mutants that have made this state their own. Nobody knows where they came from, and our lawyers would like it
  kept that way.

  | Time | Your itinerary |
  | --- | --- |
  | 9 am | Breakfast and feeding time at a working ranch |
  | Noon | Spa treatment at the most poisonous lake in America |
  | 4 pm | Free time for shopping |
  | 4:55 pm | Death |

  This tour is half price, because you will be running a small errand for us. Please hand the enclosed envelope to a
  lady called Marjorie. It has wheels.

  ![A poster of a huge pink mutant waving from behind the Rockies](montana-poster.svg)

  ## Taking the waters

  Nearly everything in Montana is poisonous, and **poison does nothing to a puppet**. We apologize for any
  disappointment. The locals feel differently, and what they fear most is **Pit water**.

  - **Have a dip.** It takes an action, and you come out *Marinated*. Locals take −2 on melee attacks against you.
  - **Share it.** The first local that you hug, or that wounds you in melee, gets a dose. Then you are dry.
  - **A dose** is 2 wounds now, and 1 as each of their next two turns starts. Few locals hold more than 4.
  - **Splash about.** A jar of it hurts every local within 10 feet, and no guest.
  - **Mind your friends.** It works just as well on the nice locals, and they are huggers.

  ## Choose your puppet

  Bring the one that you have, and watch what becomes of your luggage. Or take one of ours: click a name, and press
  **Play this character**.

  | Puppet | Pick this one to |
  | --- | --- |
  | [](@dot-matrix) | Shoot first and drive |
  | [](@scoop-tomorrow) | Talk, heal and get away with it |
  | [](@mrs-abernathy) | Go last and hit hardest |
  | [](@tex-paradox) | Fly, mend pumps and throw fossils |
  | [](@nurse-nevermore) | Get in close and patch people up |

  ## How to holiday

  - **To try something,** say how, and click the button that the Guide sends to the chat. You need to roll *above* the
    difficulty. A better idea gets a lower one.
  - **In a fight,** open the Combat tab of the sidebar. You have two actions a turn, and each moves you 30 feet (drag
    your token), makes an attack or uses an item. Then press End turn.
  - **To attack,** target a local (point at it and press T), then click a weapon on your sheet. A slow weapon works once
    a turn.
  - **Souvenirs** work like any luggage, and cost no points.
  - **At five wounds you die.**

  The rest is in the [rules](@rules).

  ## Rate your death

  When you go, describe it, and give your last words. The other guests award a star for each of these:

  1. It was spectacular.
  2. It helped somebody.
  3. It was your own fault.
  4. The last words were good.
  5. It disagreed with whatever ate you.

  *Guests who survive will not be refunded. The end of the world was like that when we got there.*
