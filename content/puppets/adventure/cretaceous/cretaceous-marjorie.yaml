name: Marjorie, shopkeeper
type: local
icon: fair+shawl+bun+spectacles+visor bystander
token: { name: Lady in a sun visor, disposition: neutral }
armor: 28
wounds: { max: 5 }
immune: { physical: true, poison: true, bleeding: true, disease: true, radiation: true }
notes: |
  Guest No. 1. Came on Evermore's very first tour, saw that there was nowhere to buy a postcard, and stayed. Calls
  everyone "dear". Whatever is aimed at her arrives just as she bends down for a bag.
