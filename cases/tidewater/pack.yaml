format: 1
id: tidewater
title: The Tidewater Assurance
cases: [1-dry-cargo, 2-captains-boots, 3-a-friend]
players: 1 to 4
age: 12
minutes: 20 to 30
# What players decide about the tally clerk in the first case comes back in the other two.
carry: [spared-wren, reported-wren]
