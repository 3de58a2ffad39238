"""Reading what people type: words, numbers, bids, counts, names and prices.

Nothing here reads a file, scores a hand or gives a verdict. Text is either understood to its last
word, or refused with the reason. Names are known only at run time, so each reader is given the
seating, and a player's name wins over any other meaning of the same word.
"""
