"""One function for each thing that a user can do, with every rule about when they may."""
