"""This module stores the positions that the exhaustive search has visited, each with its parent.

A dict would take several times the memory, and would stall the caller whenever it grew or was freed.
"""

BUCKETS = 1 << 14
ADDRESS_SIZE = 4
NO_ADDRESS = -1


class Visited:
    """This hash table has a fixed number of buckets, each a string of records: a key and its parent's
    address.
    """

    def __init__(self, key_size: int) -> None:
        self._key_size = key_size
        self._record_size = key_size + ADDRESS_SIZE
        self._buckets = [b""] * BUCKETS
        self.size = 0

    def add(self, key: bytes, parent: int) -> int:
        """Add a key and return its address, or return `NO_ADDRESS` if the key is already present."""
        index = hash(key) % BUCKETS
        bucket = self._buckets[index]
        offset = bucket.find(key)
        while offset >= 0:
            if offset % self._record_size == 0:  # any other match straddles two records
                return NO_ADDRESS
            offset = bucket.find(key, offset + 1)
        self._buckets[index] = bucket + key + parent.to_bytes(ADDRESS_SIZE, "little", signed=True)
        self.size += 1
        return len(bucket) * BUCKETS + index

    def key(self, address: int) -> bytes:
        return self._record(address)[: self._key_size]

    def path(self, address: int) -> list[bytes]:
        """Return the keys from the root to the given address."""
        keys = []
        while address != NO_ADDRESS:
            keys.append(self.key(address))
            address = int.from_bytes(self._record(address)[self._key_size :], "little", signed=True)
        return keys[::-1]

    def _record(self, address: int) -> bytes:
        offset, index = divmod(address, BUCKETS)
        return self._buckets[index][offset : offset + self._record_size]
