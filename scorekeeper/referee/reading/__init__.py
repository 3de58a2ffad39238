"""Reading a trick record, in notation or in sentences, as facts for the referee to judge."""
