name: Something Large
type: local
icon: velociraptor-tracks boss
token: { size: 2, disposition: neutral }
armor: 30
wounds: { max: 5 }
immune: { physical: true, poison: true, bleeding: true, disease: true, radiation: true }
notes: |
  Marks the back of the chase. It is the Dowager, but keep her behind the trees: ripples in the puddles, a smell of
  breath, and now and then some teeth. Shots hit the trees.
