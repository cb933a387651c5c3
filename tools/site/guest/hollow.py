"""Stands in for a library module that is imported but never runs. Using any part of it raises."""

__all__: tuple[str, ...] = ()


def __getattr__(name: str) -> type:
    """A class, since other modules derive from these names, catch them and annotate with them."""
    if name.startswith("__"):
        raise AttributeError(name)

    def refuse(*_: object, **__: object) -> None:
        raise ImportError(f"{__name__}.{name} is left out: see HOLLOW in tools/site/library.py")

    return type(name, (Exception,), {"__new__": refuse})
