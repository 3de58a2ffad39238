"""Many games together: a league's standings, players' careers, and a night's results.

`season` gathers the games from game files and from `spreadsheets`, `ranking` puts the teams in
order, and `standings_page` and `standings_data` show the result.
"""
