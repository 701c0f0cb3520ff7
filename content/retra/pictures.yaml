# The pictures that the system and the practice table ask for by path, below assets/retra/.
types/adventurer: hooded-figure adventurer
types/creature: goblin-head creature
types/obstacle: wooden-door obstacle
types/weapon: broadsword weapon
types/armor: breastplate armor
types/spell: spell-book spell
types/gear: knapsack gear
tokens/hero: swordwoman adventurer
tokens/wizard: wizard-face adventurer
tokens/skeleton: monk creature
tokens/boss: crowned-skull boss
tokens/chest: locked-chest obstacle
tokens/pit: pit obstacle
