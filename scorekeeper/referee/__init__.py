"""Rulings on trick records. The referee proves what it says, and never fills a gap."""
