name: Vehicle operation
type: skill
img: skills/vehicleOperation.svg
sort: 4
skill: vehicleOperation
notes: If it has wheels, wings, tracks or a saddle, you can make it go. Stopping is a separate roll.
