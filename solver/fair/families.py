"""Numbers the inputs of a learned model, so that weights can be kept in plain lists."""

from itertools import product


class Family(dict[int | tuple[int, ...], int]):
    """One input for each point on some axes. A point beyond an axis counts as its end."""

    def __init__(self, name: str, first: int, axes: tuple[range, ...]) -> None:
        self.name, self.first, self.axes = name, first, axes
        self.update((point, number) for number, point in enumerate(product(*axes), first))
        self.size = len(self)  # points beyond the axes are added as they are met

    def __missing__(self, key: int | tuple[int, ...]) -> int:
        point = zip(self.axes, key if isinstance(key, tuple) else (key,), strict=True)
        self[key] = self[tuple(max(axis[0], min(value, axis[-1])) for axis, value in point)]
        return self[key]


class Inputs:
    def __init__(self) -> None:
        self.families: list[Family] = []
        self.size = 0

    def family(self, name: str, *axes: range) -> Family:
        family = Family(name, self.size, axes)
        self.families.append(family)
        self.size += family.size
        return family

    def names(self) -> list[str]:
        """Each family with its axes, such as `gaps 0..1 0..4`."""
        return [
            " ".join([family.name, *(f"{axis[0]}..{axis[-1]}" for axis in family.axes)])
            for family in self.families
        ]
