name: Mother's Worry
type: local
icon: tank boss
token: { size: 3 }
armor: 19
wounds: { max: 5 }
speed: 40
immune: { poison: true, bleeding: true, disease: true, radiation: true }
items:
  - name: 75 mm gun
    type: equipment
    icon: artillery-shell
    kind: custom
    natural: true
    custom: { use: ranged, bonus: 13, initiative: 4, slow: true }
  - name: Hull machine gun
    type: equipment
    icon: bullets
    kind: custom
    natural: true
    custom: { use: ranged, bonus: 5, initiative: 2 }
notes: |
  A Sherman tank, with a wreath on the gun and a crate on the back. It has missed several services, since the tool locker
  is now Biography. The shells are in alphabetical order.
