"""The referee's interview: it asks what happened, and fills in a case for the referee to judge.

There is one interview. A sentence, typed at any point, only proposes answers to its questions, and
whatever the sentence does not say outright is still asked. Every question can be answered from its
listed choices or by picking cards. Each takes "don't know", which is never taken for a no.

`calls` has the ways in, and a `hearing` holds all that is said in one call. `sorting` gives each
clause to a case, `examination` asks for the rest of each case, and `review` shows and settles them.
`enquiries` and `mishaps` are behind the other lines of the menu.
"""
