name: Retra Rules
type: journal
players: true
source: docs/rules-retra.md
