"""Remembering which inputs were tried, in memory that does not grow."""

from hashlib import blake2b

_BITS = 1 << 27


class BloomFilter:
    """It never forgets an input. After a million it mistakes one new input in a million for an
    old one, which costs a hunt nothing.
    """

    def __init__(self) -> None:
        self._bits = bytearray(_BITS // 8)

    def add(self, data: bytes) -> bool:
        """Note `data`, and say whether it is new."""
        digest = int.from_bytes(blake2b(data, digest_size=16).digest())
        bits, new = self._bits, False
        for _ in range(4):
            digest, bit = divmod(digest, _BITS)
            if not bits[bit >> 3] & (mask := 1 << (bit & 7)):
                bits[bit >> 3] |= mask
                new = True
        return new
