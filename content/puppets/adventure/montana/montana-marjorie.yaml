name: Marjorie, Guest No. 1
type: local
icon: fair+shawl+bun+spectacles+visor bystander
token: { name: Marjorie, disposition: neutral }
armor: 28
wounds: { max: 5 }
immune: { poison: true, bleeding: true, disease: true, radiation: true }
items:
  - name: Pricing gun
    type: equipment
    icon: price-tag
    kind: custom
    custom: { use: ranged, bonus: 0, initiative: 2 }
notes: |
  Evermore's first customer, in Evermore's first puppet. Her armor is a cardigan that she knitted herself, in case it
  turned chilly. The asteroid bobbled it. Calls everyone "dear", never hurries, and serves strictly in order.
