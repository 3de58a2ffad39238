"""Many games together: a league's standings, players' careers, and a night's results.

The standings count what is certain, once, and leave out what is not. The steps are:

1. `sources` finds the files, and `gathering` reads them into `results`, with `spreadsheets`.
2. `copies` drops older copies of a file, `matching` finds the results that are one game, and
   `settling` decides what counts for it.
3. `pools`, `knockouts` and `ranking` put the teams in order. `season` runs these steps.
4. `standings_page` and `standings_data` show the season.

Whatever a step leaves out or doubts becomes one of the `notices`, which the page itself carries.
"""
