"""The referee's interview: it asks what happened, and fills in a case for the referee to judge.

There is one interview. A sentence, typed at any point, only proposes answers to its questions, and
whatever the sentence does not say outright is still asked. Every question can be answered from its
listed choices or by picking cards. Each takes "don't know", which is never taken for a no.

`calls` has the ways in. `hearing` sorts what is said into cases, `examination` asks for the rest of
each, and `review` shows them and settles them. `enquiries` and `mishaps` are the menu's rest.
"""
