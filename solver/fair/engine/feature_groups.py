"""This module gives each feature an index, so that a model's weights can be stored in flat lists."""

from itertools import product


class FeatureGroup(dict[int | tuple[int, ...], int]):
    """A feature group maps each point of a grid to the index of a one-hot feature.

    A point outside the grid is clamped to its edge.
    """

    def __init__(self, name: str, first: int, axes: tuple[range, ...]) -> None:
        self.name, self.first, self.axes = name, first, axes
        self.update((point, number) for number, point in enumerate(product(*axes), first))
        self.size = len(self)  # fixed now, since clamped points are cached in the dict later

    def __missing__(self, key: int | tuple[int, ...]) -> int:
        point = zip(self.axes, key if isinstance(key, tuple) else (key,), strict=True)
        self[key] = self[tuple(max(axis[0], min(value, axis[-1])) for axis, value in point)]
        return self[key]


class FeatureSet:
    """A feature set holds all the groups of one model, indexed consecutively."""

    def __init__(self) -> None:
        self.groups: list[FeatureGroup] = []
        self.size = 0

    def group(self, name: str, *axes: range) -> FeatureGroup:
        """Add a group with these axes, and return it."""
        group = FeatureGroup(name, self.size, axes)
        self.groups.append(group)
        self.size += group.size
        return group

    def names(self) -> list[str]:
        """Return each group's name with its axes, such as `gaps 0..1 0..4`."""
        return [
            " ".join([group.name, *(f"{axis[0]}..{axis[-1]}" for axis in group.axes)])
            for group in self.groups
        ]
