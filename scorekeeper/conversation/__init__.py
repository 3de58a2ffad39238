"""What `play` asks and says, with no terminal in it.

A front end draws Messages and Questions, and hands lines back. These rules hold throughout:

- A line is understood whole before anything is done. Otherwise nothing changes.
- A question changes nothing.
- A command that would end the game, change the rules or rewrite an earlier hand is first said
  back, for a yes.
- Nothing here knows whether a person or a script is answering. A Question carries the answers
  that scripts need, and the front end chooses whether to use them.
"""
