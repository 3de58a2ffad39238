"""The referee's interview: it asks what happened, and hands the facts to the referee.

It decides nothing, and words no ruling. Answers become facts, which are written out as a record
only to be shown and stored. Every question takes "don't know", and that is never taken for a no.
"""
