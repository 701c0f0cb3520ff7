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
    text: "A real one. You cannot speak until you have spent an action on it."
  - name: Marked
    text: "You glow like a candle until dawn. Hiding is out of the question."
  - name: Crossed wires
    text: "The spell works, on the wrong target. The referee picks who."
  - name: Overheard
    text: "Something on the other side has learned your name. It calls tonight."
  - name: The bill arrives
    text: "You are cursed until you have slept under the open sky. Tick Cursed on your sheet."
