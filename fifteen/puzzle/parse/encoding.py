"""From bytes to text, whichever editor or spreadsheet saved them."""

# A board is mostly signs, which charset_normalizer takes for noise. So it is asked with a lenient
# threshold which of these encodings fit, and the lowest rank among them is taken.
_RANKS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}


def encoding_of(data: bytes) -> str:
    """The name of the encoding of these bytes. Decode them with ``errors="replace"``."""
    from charset_normalizer import from_bytes  # Slow to import, and a typed board needs none.

    fitting = (match.encoding for match in from_bytes(data, cp_isolation=[*_RANKS], threshold=1))
    return min(fitting, key=_RANKS.__getitem__, default="utf_8").replace("utf_8", "utf_8_sig")
