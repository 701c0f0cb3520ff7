name: Doughnut lady
type: local
icon: fair+shawl+bun+spectacles+visor bystander
token: { disposition: neutral }
armor: 30
wounds: { max: 5 }
immune: { physical: true, poison: true, bleeding: true, disease: true, radiation: true }
notes: |
  Marjorie, Guest No. 1, between shops. Calls everybody "dear". Whatever is aimed at her arrives just as she bends down
  for more napkins.
