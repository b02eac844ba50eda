"""Chapter 5: cross-validation, tuning and the bootstrap. Importing a module registers its shortcuts."""

from . import clouds, linear, neighbours, odds

__all__ = ["clouds", "linear", "neighbours", "odds"]
