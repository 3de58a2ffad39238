"""`play` in plain lines: for a screen reader, a dumb terminal or a pipe.

It prints the conversation's messages and questions, and hands lines back. It holds no rule of the
game. Only this package knows whether a person or a script is answering.
"""
