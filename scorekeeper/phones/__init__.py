"""The live score, served as one page to phones and televisions on the local network.

Nothing here writes a file or prints. A request chooses nothing: with the link's secret it gets the
page, and without it a 404. No reply holds a file's name or an error's text. The libraries are slow
to load, so import this package only when somebody asks for the page.
"""
