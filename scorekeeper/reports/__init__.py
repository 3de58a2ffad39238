"""Results as pages for people to read: scores, changes and summaries.

A page is a list of a few kinds of block, and `formats` draws it. Nothing here scores or judges.
Every figure of a game comes from its one scored sheet, so no two formats can disagree.
"""
