"""What players read: sentences with their names, in their language. See :doc:`/building/words`."""

from .._values.messages import counted, message
from ._languages import LANGUAGES, Language
from ._say import say
from ._seating import seating
from ._status import status
from ._transcript import transcript

__all__ = ["LANGUAGES", "Language", "counted", "message", "say", "seating", "status", "transcript"]
