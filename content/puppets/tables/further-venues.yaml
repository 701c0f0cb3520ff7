name: Further venues
type: table
icon: world
notes: |
  Each has something to do, somebody in the way and a finish. For numbers, rename the nearest local.
results:
  - name: Pompeii, AD 79
    text: Win the gladiators' matinee, and collect the prize across town. Late checkout is not available.
  - name: The Titanic, 1912
    text: Work your way up from steerage to the captain's table by 11:40, past every steward on board. Ice is provided.
  - name: Tortuga, 1668
    text: Steal a galleon from people who have only just stolen it. The powder magazine sleeps six.
  - name: Sherwood Forest, 1193
    text: There is no Robin Hood. Somebody will have to be, and the Sheriff has the gallows booked for noon.
  - name: Tombstone, 1881
    text: The gunfight lasts thirty seconds. Our guests have paid for an hour, so stretch it.
  - name: Siberia, 20,000 BC
    text: Bring down a mammoth with what you can find. The saber-toothed cats are waiting to see who wins.
  - name: Troy, 1184 BC
    text: Seats inside the horse. One of you has a cough, and Cassandra is telling everyone your real names.
  - name: Paris, 1793
    text: Smuggle out a duke who will not stop tipping. Our guillotine package skips the queue.
  - name: Tunguska, 1908
    text: Race the wolves and the Tsar's surveyors to the exact middle of a forest. Look up at 7:14.
  - name: The Hindenburg, 1937
    text: One passenger is a saboteur. All of the others are also our guests. There is a smoking lounge.
  - name: Luna City, 2140
    text: The vending machines have formed a union and taken the air plant. Exact change will not save you.
  - name: Atlantis, a Tuesday
    text: Find out what the big lever does, before the priests and their guard squid can stop you.
