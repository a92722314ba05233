"""The exports in ``__init__.py`` as plain imports. It is generated: do not edit it."""

# fmt: off
# ruff: noqa: E501, I001
from ._setup.deal import Deal as Deal, Misdeal as Misdeal
from ._setup.reopening import FreshStart as FreshStart
from ._setup.seats import Anticlockwise as Anticlockwise, Partners as Partners, Seats as Seats, Teams as Teams
from ._setup.tile_sets import ChineseSet as ChineseSet, Copies as Copies, LeaveOut as LeaveOut, TileSet as TileSet
from ._layout.arms import ChooseEnd as ChooseEnd, DoubleFirst as DoubleFirst, DoublesInLine as DoublesInLine, Line as Line, Star as Star, StartAllArms as StartAllArms
from ._layout.branches import ChickenFoot as ChickenFoot, FirstDouble as FirstDouble, Spinner as Spinner, SpinnerPlace as SpinnerPlace
from ._layout.matching import Matadors as Matadors, Matching as Matching, WildBlanks as WildBlanks
from ._layout.train_starts import FinishFirstTurns as FinishFirstTurns, FirstTurnChain as FirstTurnChain, FirstTurnsDone as FirstTurnsDone, OwnTrainFirst as OwnTrainFirst
from ._layout.trains import CoverDoubles as CoverDoubles, MarkOnPass as MarkOnPass, OpenDoubles as OpenDoubles, Trains as Trains
from ._turns.calls import CalledLast as CalledLast, CallLast as CallLast, ClaimScores as ClaimScores, PlayOrDiscard as PlayOrDiscard, Unclaimed as Unclaimed
from ._turns.draw import DrawFreely as DrawFreely, DrawUntilAble as DrawUntilAble, DrawWhenStuck as DrawWhenStuck, Reserve as Reserve
from ._turns.exchange import PartnersExchange as PartnersExchange
from ._turns.extra_turns import PlayAgainAfterDouble as PlayAgainAfterDouble, PlayAgainAfterScore as PlayAgainAfterScore, PlaySecondDouble as PlaySecondDouble
from ._turns.named_opening import OpeningHandedOver as OpeningHandedOver, OpenWithFirstOf as OpenWithFirstOf, OpenWithHighestDouble as OpenWithHighestDouble, PartnerMayOpen as PartnerMayOpen, ReopenAfterTie as ReopenAfterTie
from ._turns.next_leader import LastPlayerLeads as LastPlayerLeads, LeadRotates as LeadRotates, WinnerLeads as WinnerLeads
from ._turns.number_effects import OthersDraw as OthersDraw, PlayAgain as PlayAgain, Reverse as Reverse, Skip as Skip, SkipAfterDouble as SkipAfterDouble
from ._turns.opening import OpeningPasses as OpeningPasses, OpenWithAnyDouble as OpenWithAnyDouble, OpenWithAnyTile as OpenWithAnyTile, OpenWithEngine as OpenWithEngine
from ._turns.spell import ActiveSpell as ActiveSpell, Spell as Spell, SpellBroken as SpellBroken, SpellCast as SpellCast
from ._scoring.best_total import HighestWins as HighestWins, LowestWins as LowestWins
from ._scoring.bonuses import Capicua as Capicua, GoingOutBonus as GoingOutBonus, KeyTile as KeyTile, RoundBonus as RoundBonus
from ._scoring.carried_scores import Carried as Carried, Hanging as Hanging, LosersPay as LosersPay, TieBonus as TieBonus, Wipe as Wipe
from ._scoring.match_end import ExactTarget as ExactTarget, InstantTarget as InstantTarget, MinimumFirstScore as MinimumFirstScore, Rounds as Rounds, StrictTarget as StrictTarget, Target as Target
from ._scoring.pass_scores import OpeningPassBonus as OpeningPassBonus, PassCounts as PassCounts, PassesInARow as PassesInARow, PassPenalty as PassPenalty, RunOfPasses as RunOfPasses
from ._scoring.play_scores import ScoreEnds as ScoreEnds, ScoreEqualEnds as ScoreEqualEnds, ScoreLastTile as ScoreLastTile, ScoreOpeningTile as ScoreOpeningTile
from ._scoring.round_scores import PenaltyPips as PenaltyPips, PointsPerRound as PointsPerRound, ScorePips as ScorePips, TileValue as TileValue
from ._scoring.round_winners import BlockerAgainstNext as BlockerAgainstNext, BlockerLosesTie as BlockerLosesTie, FewestPipsWin as FewestPipsWin, FewestTilesWin as FewestTilesWin, LightestHandWins as LightestHandWins, NoDoubleOut as NoDoubleOut, WholeSideGoesOut as WholeSideGoesOut
from ._tricks.auction import Auction as Auction, Trumps as Trumps, Widow as Widow
from ._tricks.beat_or_discard import BeatOrDiscard as BeatOrDiscard
from ._tricks.notes import Bidding as Bidding, Contract as Contract, PointsTaken as PointsTaken
from ._tricks.scores import BiddersTarget as BiddersTarget, Count as Count, ScoreBid as ScoreBid, ScoreCount as ScoreCount, ScoreMarks as ScoreMarks
from ._tricks.special_contracts import Nello as Nello, Plunge as Plunge, Sevens as Sevens
from ._tricks.stack_scores import ScoreStacks as ScoreStacks
from ._tricks.suits import Ranking as Ranking, Suits as Suits
from ._tricks.trick_play import FollowSuit as FollowSuit, Tricks as Tricks
