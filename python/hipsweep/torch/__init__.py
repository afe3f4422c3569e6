"""From a PyTorch model to a sweep, and from a bundle's winners back into the model."""

from .recording import Recording, record
from .routing import Routing, enable

__all__ = ["Recording", "Routing", "enable", "record"]
