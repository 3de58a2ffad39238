"""The vocabulary that every other package uses: cards, seats, sides, errors and limits.

It imports nothing from the rest of scorekeeper and knows no setting. `Shape` alone knows how many
seats, sides and tricks there are, so no other module assumes four, two or thirteen.
"""
