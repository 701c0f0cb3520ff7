name: Time Puppets Rules
type: journal
players: true
source: docs/rules-puppets.md
