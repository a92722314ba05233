"""What a move did, as frozen values: the contents of :attr:`dominokit.State.events`.

Kinds of event may be added, and rules can add their own, so ignore the kinds you do not know.
"""

from ._values.events import Asked, Branched, Called, Dealt, Discarded, Drew, EndedTurn, Event, Gave, GaveTurn, KeptTurn, Marked, Noted, Passed, Played, Redealt, Resigned, Reversed, RoundEnded, Scored, Showed, Skipped, TookLead, TookTrick, TurnedUp

__all__ = ['Asked', 'Branched', 'Called', 'Dealt', 'Discarded', 'Drew', 'EndedTurn', 'Event', 'Gave', 'GaveTurn', 'KeptTurn', 'Marked', 'Noted', 'Passed', 'Played', 'Redealt', 'Resigned', 'Reversed', 'RoundEnded', 'Scored', 'Showed', 'Skipped', 'TookLead', 'TookTrick', 'TurnedUp']
