name: Notice on the Church Door
type: journal
sort: 2
players: true
text: |
  ## Lost: one bell

  **Answers to Old Margaret.** Bronze, waist high, loud. Taken from the tower nine nights ago by persons with no skin on
  their feet. The tracks lead to the stair under Saint Hush's abbey.

  Since then nobody in Nether Tolling has got up on time. The cows are furious.

  **Reward:** a dinner, and anything else that you find down there. She must come back **with her clapper**.

  ## How to play

  Take [](@brenna-oxlift) the Hero, [](@odo-latchkey) the Genius or [](@ambrose-quill) the Wizard, and say what you do.

  - When it could go wrong, target what you are up against and click a trait, weapon or spell on your sheet.
  - Each side rolls its dice and keeps the best. Higher wins. A tie is a standoff, and nothing happens.
  - You get an extra die for more Hit Dice, one for the higher rating, and one for a good idea. Shift-click to add that.
  - Failing can bring misfortune, though not at what your class does best, unless things are very bad.
  - Two or three hits put you down, and one more kills you. Talking is allowed.
