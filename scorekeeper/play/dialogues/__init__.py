"""The commands of `play`. Each module has some dialogues, and ends with their declarations.

A dialogue is a generator. It yields messages, questions and requests, and is sent the replies. It
reads no file and keeps nothing outside itself, because previews and `back` run it again from the
replies that it was given.
"""
