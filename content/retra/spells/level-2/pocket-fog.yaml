name: Pocket Fog
type: spell
icon: fog
level: 2
effect: described
notes: Turn out a pocket, and fog fills 30 ft for five minutes. Anyone hiding in it has an extra die.
