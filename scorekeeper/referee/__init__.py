"""The referee: it reads what the table remembers, works out what follows, and words the ruling.

`reading` turns a written record into facts, `deduction` judges them, and `wording` explains the
findings. None of them knows about files or terminals. The questions that the referee asks at the
table are in `play/interview`.
"""
