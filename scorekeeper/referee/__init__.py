"""From a record to findings, in one direction: timeline, deals that fit, claims, proofs."""
