from importlib import import_module
from pkgutil import iter_modules


def chosen_modules(package, wanted):
    """A package's modules by name: those wanted, or with none wanted, all."""
    names = [module.name for module in iter_modules(import_module(package).__path__)]
    if unknown := set(wanted) - set(names):
        raise SystemExit(f"Unknown: {', '.join(unknown)}. Choose from {', '.join(names)}.")
    return [import_module(f"{package}.{name}") for name in wanted or names]
