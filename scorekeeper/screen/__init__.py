"""The full screen of `play`. It draws the conversation, and hands ordinary lines back to it.

It holds no rule of the game: a key, a click or the rules form only spells a line that could have
been typed. Everything is drawn as Rich `Text`, so a name is never read as markup. Colour repeats
what words or marks already say, and the terminal's own background shows through.
"""

import os

# Textual reads this as it loads. Without it, some terminals report every key, so that Caps Lock
# types an "A", and text from an input method is garbled.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"

from .window import run

__all__ = ["run"]
