name: Mail clerk
type: local
icon: tan+olive+quiff+spectacles
armor: 10
wounds: { max: 2 }
items:
  - rubber-stamp
notes: |
  Has never lost a letter, and once delivered one to a man who was halfway down in a parachute. Goes to lunch when you
  reach the window.
