"""A dict that cannot be changed. Unlike MappingProxyType, it can be pickled for a worker."""

from typing import Any, NoReturn, TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")


class FrozenDict(dict[_K, _V]):
    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("a game's values cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type, tuple[dict[_K, _V]]]:
        return FrozenDict, (dict(self),)
