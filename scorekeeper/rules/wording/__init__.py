"""The rules in players' words: the rule sheet, answers to questions, and the form's switches."""
