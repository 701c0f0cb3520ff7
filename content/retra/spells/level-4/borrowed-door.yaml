name: Borrowed Door
type: spell
icon: magic-gate
level: 4
effect: described
notes: A door opens through up to 10 ft of wall for a minute. Somebody, somewhere, is shut in meanwhile.
