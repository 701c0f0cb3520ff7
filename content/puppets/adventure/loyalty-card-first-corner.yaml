name: Loyalty card, first corner
type: equipment
icon: ticket kit
kind: tool
points: 0
notes: It reads "M.'s Gi". It costs no points, and is the one keepsake that goes on to the next vacation.
