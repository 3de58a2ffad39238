"""What `play` asks and says, with no terminal in it.

A front end hands the `Sitting` inputs, and draws its view. These rules hold throughout:

- The sitting owns everything that changes. A dialogue only reads, and yields what it wants done.
- State is replaced, never reset, so nothing is left over from an earlier hand or game.
- An input names the question that it answers. If that question has gone, it changes nothing.
- A preview is the same dialogue with nothing done, so it cannot differ from what Enter does.
- A line with a question mark changes nothing.
- A change that ends the game, alters the rules, rewrites an earlier hand or brings in a new name is
  shown first. A yes saves exactly the change that was shown.
"""
