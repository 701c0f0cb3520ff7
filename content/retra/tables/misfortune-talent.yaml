name: "Misfortune: talent"
type: table
icon: lockpicks
sort: 2
flags: { misfortune: talent }
notes: A contest's card rolls on this when misfortune strikes in skilled work. To change it, import it and edit the copy.
results:
  - name: Snap
    text: "Your best tool for the job breaks, and half of it stays where it was."
  - name: Nearly there
    text: "You keep at it for [[/r 1d6]] times as long as you meant to. The torch burns down."
  - name: Signature work
    text: "You leave a plain sign of who was here, and it will be found."
  - name: Worse than before
    text: "Whatever you were working on gains 1 HD."
  - name: Perfectly sure
    text: "You come away certain of one thing that is not so. The referee says what."
  - name: Caught by the sleeve
    text: "You are stuck, snagged or seen. Getting clear is a contest: [[/contest quick 2]]."
