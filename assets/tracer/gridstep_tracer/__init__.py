"""Watches an unchanged Python program, and tells Gridstep how its containers change.

`rewrite` puts calls of `hooks` round the program's stores and mutating calls. They pass each change
to `variables`, whose mirrors (`arrays`, `keyed`, `queues`) look at only what it touched and write
it to the `report`. The program keeps its own lists, sets and dicts, so it behaves as it would.

Which fields are the row and the column is not decided here: Gridstep guesses that afterwards, when
it has seen them all.
"""
