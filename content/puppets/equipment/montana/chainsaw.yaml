name: Chainsaw
type: equipment
icon: chainsaw
flags: { venue: montana }
kind: meleeSlow
points: 4
notes: |
  Runs on huckleberry spirit. So does its last owner.
