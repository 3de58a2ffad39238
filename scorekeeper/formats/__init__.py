"""Draws a page for the terminal, Markdown, HTML, PDF or PNG, and writes a result as JSON or CSV.

A format decides how things look, never what is said. Each makes users' text safe in one place.
JSON keys and values and CSV columns are a promise to programs: add, but never change.
"""
