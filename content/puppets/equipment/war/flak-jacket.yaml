name: Flak jacket
type: equipment
icon: kevlar-vest kit
flags: { venue: war }
kind: armor
points: 2
notes: |
  Borrowed from a bomber crew, who will be wanting it back at about 25,000 feet.
