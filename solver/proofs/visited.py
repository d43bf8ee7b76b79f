"""The positions that the exhaustive search has met, each with the one that it came from.

A dict would take several times the memory, and would stall its caller whenever it grew or was freed.
This is a fixed number of buckets, each one string of records: a key, then its parent's address.
"""

BUCKETS = 1 << 14
ADDRESS_SIZE = 4
NOWHERE = -1


class Visited:
    def __init__(self, key_size: int) -> None:
        self._key_size = key_size
        self._record_size = key_size + ADDRESS_SIZE
        self._buckets = [b""] * BUCKETS
        self.size = 0

    def add(self, key: bytes, parent: int) -> int:
        """The new record's address, or NOWHERE if the key is here already."""
        index = hash(key) % BUCKETS
        bucket = self._buckets[index]
        offset = bucket.find(key)
        while offset >= 0:
            if offset % self._record_size == 0:  # any other match straddles two records
                return NOWHERE
            offset = bucket.find(key, offset + 1)
        self._buckets[index] = bucket + key + parent.to_bytes(ADDRESS_SIZE, "little", signed=True)
        self.size += 1
        return len(bucket) * BUCKETS + index

    def key(self, address: int) -> bytes:
        return self._record(address)[: self._key_size]

    def path(self, address: int) -> list[bytes]:
        """The keys that lead to an address, from the one with no parent."""
        keys = []
        while address != NOWHERE:
            keys.append(self.key(address))
            address = int.from_bytes(self._record(address)[self._key_size :], "little", signed=True)
        return keys[::-1]

    def _record(self, address: int) -> bytes:
        offset, index = divmod(address, BUCKETS)
        return self._buckets[index][offset : offset + self._record_size]
