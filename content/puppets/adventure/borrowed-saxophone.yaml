name: Borrowed saxophone
type: equipment
icon: saxophone kit
kind: tool
points: 1
souvenir: true
notes: The band would like it back by Thursday. Music has charms, even like this.
