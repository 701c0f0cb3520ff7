name: "Misfortune: magic"
type: table
icon: burning-book
sort: 3
flags: { misfortune: magic }
notes: A contest's card rolls on this when misfortune strikes in magic. To change it, import it and edit the copy.
results:
  - name: Lights out
    text: "Every flame within 30 ft goes out, and will not take again for a minute."
  - name: Frog in the throat
    text: "A real one. Until you spend an action on the [[/condition frog in the throat]]{frog in the throat}, you have one die fewer in magic."
  - name: Marked
    text: "You are [[/condition marked]]{glowing like a candle} until a night's rest, and have one die fewer in talent."
  - name: Crossed wires
    text: "The spell works, on the wrong target. The referee picks who."
  - name: Overheard
    text: "Something on the other side has learned your name. It calls tonight."
  - name: The bill arrives
    text: "You are [[/condition cursed]]{cursed} until you have slept under the open sky."
