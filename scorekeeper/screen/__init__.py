"""The full screen of `play`. It draws the conversation, and hands ordinary lines back to it.

It holds no rule of the game: a key, a click or the rules form only spells a line that could have
been typed. Everything is drawn as Rich `Text`, so a name is never read as markup. Colour repeats
what words or marks already say, and the terminal's own background shows through.
"""

from .window import run

__all__ = ["run"]
