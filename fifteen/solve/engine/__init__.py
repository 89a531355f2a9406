"""The fast solver: pattern tables, a compiled IDA*, and a beam search for good first answers."""
