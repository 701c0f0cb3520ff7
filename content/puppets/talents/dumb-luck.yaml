name: Dumb luck
type: talent
img: talents/dumbLuck.svg
talent: dumbLuck
notes: Once for each roll, you may retry a failed task or a missed attack. The second roll stands. You believe that this is skill.
