"""`play` in plain lines: for a screen reader, a dumb terminal or a pipe.

It prints the sitting's messages and questions, and hands lines back. It holds no rule of the game.
"""
