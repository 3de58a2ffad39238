"""The referee's findings in words: the verdict, its proof, and what to do now."""
