"""Turns counted problems into the cases of a sweep, with ranges where a size varied."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple, Union

from .problems import Value

# Tokens are n in a linear layer, and k in the gradient of its weights.
MAY_VARY = {"gemm": ("n", "k", "m", "batch"), "conv": ("n",)}
MOST_SIZES = 131072  # of one range

Case = dict[str, Union[Value, dict[str, int]]]


class Key(NamedTuple):
    op: str
    parameters: tuple[tuple[str, Value], ...]

    def size(self, name: str) -> int | None:
        value = dict(self.parameters).get(name)
        return value if isinstance(value, int) else None

    def without(self, name: str) -> Key:
        """What the sizes of a range over that parameter have in common."""
        blanked = tuple((key, "" if key == name else value) for key, value in self.parameters)
        return Key(self.op, blanked)


def families(keys: Iterable[Key], name: str) -> dict[Key, dict[int, Key]]:
    found: dict[Key, dict[int, Key]] = defaultdict(dict)
    for key in keys:
        if name in MAY_VARY.get(key.op, ()) and (size := key.size(name)):
            found[key.without(name)][size] = key
    return found


def varied_sizes(sites: Iterable[set[Key]]) -> dict[tuple[Key, str], set[int]]:
    """At each site, the parameter that explains the most problems is taken first."""
    varied: dict[tuple[Key, str], set[int]] = defaultdict(set)
    for keys in map(set, sites):
        by_name = {name: families(keys, name) for name in MAY_VARY["gemm"]}
        groups = [(name, *group) for name, found in by_name.items() for group in found.items()]
        for name, family, members in sorted(groups, key=lambda group: -len(group[2])):
            left = {size: key for size, key in members.items() if key in keys}
            if len(left) > 1:
                varied[family, name] |= set(left)
                keys -= set(left.values())
    return varied


def spans(sizes: set[int]) -> Iterator[tuple[int, int]]:
    """Ranges within the limit that cover the sizes, but for any that would be alone."""
    rest = sorted(sizes)
    while rest:
        near = [size for size in rest if size - rest[0] < MOST_SIZES]
        if len(near) > 1:
            yield near[0], near[-1]
        rest = rest[len(near) :]


def make_cases(counts: Counter[Key], sites: Iterable[set[Key]]) -> list[Case]:
    """The most frequent first. A range also takes in other sites' problems that lie within it."""
    exact, counted = Counter(counts), []
    by_name = {name: families(counts, name) for name in MAY_VARY["gemm"]}
    varied = varied_sizes(sites)
    # torch.compile gives some sizes code of their own, which is another site.
    varying = set().union(*varied.values())
    for (family, name), sizes in varied.items():
        for first, last in spans(sizes | varying.intersection(by_name[name][family])):
            members = [key for size, key in by_name[name][family].items() if first <= size <= last]
            case: Case = {"op": family.op, **dict(family.parameters)}
            case[name] = {"from": first, "to": last}
            counted.append((sum(exact.pop(key, 0) for key in members), case))
    counted += [(count, {"op": key.op, **dict(key.parameters)}) for key, count in exact.items()]
    counted.sort(key=lambda item: (-item[0], as_yaml(item[1])))
    return [{**case, "count": count} for count, case in counted if count]


def as_yaml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {as_yaml(item)}" for key, item in value.items()) + "}"
    return str(list(value) if isinstance(value, tuple) else value)
