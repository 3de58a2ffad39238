"""Two pages for the local network: one for watching the score, and one for keeping it.

Nothing here prints, writes a file or holds a rule of the game. The watching page only reads the
game. The keeper's page is a front end to the sitting, as the screen is. Each has its own secret
link, and any other request gets a 404. The libraries are slow to load, so `links.py` imports the
rest only when somebody asks for a link.
"""
