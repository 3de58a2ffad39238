"""Turn a record into a timeline, by working out each trick's number, leader and winner."""

from collections.abc import Iterator, Sequence

from ...core.cards import CLUBS, SOME, SPADES, UNKNOWN, Card, Cards, face, mask_of
from ...core.errors import Mistake, ScorekeeperError
from ...core.shape import Seat
from ...game.bids import first_leaders
from ...rules.choices import FirstLead, FirstTrick
from .record import Gap, Held, Holding, Order, Play, Record, Spades, Trick
from .timeline import Assumed, Assumption, Played, Step, Timeline, Winner
from .winning import could_win, if_won_by

_ANY_CARD = ~0


def follow(record: Record) -> Timeline:
    builder = _TimelineBuilder(record)
    for line in record.lines:
        match line:
            case Trick():
                builder.add_trick(line)
            case Play():
                builder.add_play(line)
            case Gap():
                builder.open_gap(line.line)
            case Spades():
                builder.add_spades(line)
            case Holding():
                builder.steps.append(line)
    if builder.mistakes:
        raise ScorekeeperError(*builder.mistakes)
    timeline = Timeline(record, builder.steps, list(dict.fromkeys(builder.assumptions)))
    return timeline._replace(winners=list(_winners(timeline)))


def _clubs_first(record: Record, number: int | None) -> bool:
    """Whether this is a first trick to which everyone must play their lowest club."""
    return number == 1 and record.rules.first_trick is FirstTrick.LOWEST_CLUBS


def _winners(timeline: Timeline) -> Iterator[Winner]:
    """What each trick's leader shows about the forgotten cards of the trick before."""
    record = timeline.record
    for index, trick in timeline.played():
        above = timeline.just_above(index)
        if above is None or trick.leader is None or trick.out_of_turn:
            continue
        before = timeline.trick(above)
        if before.leader is not None and any(c.bit_count() > 1 for c in before.could_be.values()):
            options = list(before.could_be.values())
            turn = record.shape.turn_of(trick.leader, before.leader)
            narrowed = if_won_by(turn, options, record.deck, _clubs_first(record, before.number))
            if all(narrowed):
                yield Winner(above, index, dict(zip(before.could_be, narrowed, strict=True)))


class _TimelineBuilder:
    """Takes a record's lines in order, and keeps track of the trick number and the lead."""

    def __init__(self, record: Record) -> None:
        table = record.table
        self.record, self.shape, self.deck = record, record.shape, record.deck
        self.openers = first_leaders(
            record.rules, table.seating, table.dealer, table.bids, table.bids_itself
        )
        self.cards_named = mask_of(
            card for trick in record.tricks for card in trick.cards if card < SOME
        )
        self.steps: list[Step] = []
        self.assumptions: list[Assumption] = []
        self.mistakes: list[Mistake] = []
        self.due_to_lead: Sequence[Seat] = self.openers
        self.next_number = 1  # the lowest number that the next trick can have
        self.number_is_known = True  # whether it has just that number: no gap came between

    def _mistake(self, line: int, text: str) -> None:
        self.mistakes.append(Mistake(self.record.place(line), text))

    def _assume(self, kind: Assumed, seat: Seat | None = None, line: int | None = None) -> None:
        self.assumptions.append(Assumption(kind, seat, line))

    def _last(self, *kinds: type) -> int | None:
        found = (i for i in reversed(range(len(self.steps))) if isinstance(self.steps[i], kinds))
        return next(found, None)

    def _last_move(self, *kinds: type) -> Step | None:
        index = self._last(*kinds)
        return None if index is None else self.steps[index]

    def open_gap(self, line: int, at: int | None = None, overlaps: bool = False) -> None:
        self.steps.insert(len(self.steps) if at is None else at, Gap(line, overlaps))
        self.number_is_known, self.due_to_lead = False, self.shape.seats

    def add_spades(self, said: Spades) -> None:
        """Place a line that says whether spades are broken.

        A spade lead may break spades itself. So "unbroken", said just after one, goes before that
        lead.
        """
        leads = [
            index
            for index, step in enumerate(self.steps)
            if isinstance(step, Played)
            and step.led is SPADES
            and self.deck.suit_of[step.cards[0]] is SPADES
            and said.at_lead in (None, step.cards[0])
        ]
        if said.at_lead is None:
            just_led = not said.broken and self._last(Played, Gap) in leads
            self.steps.insert(leads[-1] if just_led else len(self.steps), said)
        elif leads:
            self.steps.insert(leads[0], said)
        else:
            self._mistake(said.line, f"no line above leads {face(said.at_lead)}. Name a spade led.")

    def _may_be_in_the_trick_above(self, play: Play) -> bool:
        above = self._last_move(Played)
        if not isinstance(above, Played) or play.is_lead:
            return False
        written = above.card_of(play.seat)
        return written is None or (written == UNKNOWN and not above.single)

    def _said_to_be_broken(self) -> bool:
        return any(isinstance(step, Spades) and step.broken for step in self.steps)

    def add_play(self, play: Play) -> None:
        overlaps = self._may_be_in_the_trick_above(play)
        if self.next_number == 1 and self._said_to_be_broken():
            self.open_gap(play.line, 0)  # Some earlier trick must have broken spades.
        self.open_gap(play.line, overlaps=overlaps)
        if not overlaps:
            self.next_number += 1
        if play.number:
            self.next_number = max(self.next_number, play.number + 1)
        could_be, led = self.deck.could_be[play.card], play.not_following
        if led is not None:
            could_be &= ~self.deck.suits[led]
        if _clubs_first(self.record, play.number) and led is not CLUBS:
            led = None  # In a trick of lowest clubs, nobody need follow another suit.
        leader = None
        if play.is_lead:
            leader, led = play.seat, self.deck.suit_of[play.card]
        cards = {play.seat: could_be}
        played = Played(play.line, play.number, leader, (play.seat,), (play.card,), led, cards)
        self.steps.append(played._replace(single=True))

    def add_trick(self, trick: Trick) -> None:
        above = self._last_move(Played, Gap)
        if isinstance(above, Played) and above.single:
            self.open_gap(trick.line, self._first_fixed_in_time(len(self.steps) - 1))
        if self.next_number == 1 and trick.number is None and self.number_is_known:
            self._place_first(trick)
        elif trick.number is not None and (
            trick.number != self.next_number or not self.number_is_known
        ):
            self._renumber(trick, trick.number)
        if self.next_number == self.shape.tricks + 1:
            self._mistake(
                trick.line, f"a hand has only {self.next_number - 1} tricks. Remove this one."
            )
        number = self.next_number if self.number_is_known else None
        due = self.openers if number == 1 else self.due_to_lead
        leader = self._leader(trick, number, due) if trick.leader is None else trick.leader
        anybody_may_lead = leader is None or len(due) == self.shape.players
        self.steps.append(
            self._played(trick, number, leader)._replace(due=() if anybody_may_lead else due)
        )
        self.next_number += 1
        if trick.order is Order.BY_PLAYER:
            self._assume(Assumed.ORDER_IGNORED)

    def _place_first(self, trick: Trick) -> None:
        """Decide whether a record's first trick, which has no number, is trick 1."""
        if self._said_to_be_broken():
            self.open_gap(trick.line, self._first_fixed_in_time(0))
            self._assume(Assumed.STARTS_LATER)
        elif len(self.record.tricks) != self.shape.tricks:
            self._assume(Assumed.STARTS_AT_TRICK_ONE)

    def _first_fixed_in_time(self, start: int) -> int:
        """The first `spades:` line or whole hand from `start` on. A gap goes before these."""
        for index, step in enumerate(self.steps[start:], start):
            if isinstance(step, Spades) or (isinstance(step, Holding) and step.kind is Held.ONLY):
                return index
        return len(self.steps)

    def _renumber(self, trick: Trick, number: int) -> None:
        if number < self.next_number:
            reach = f"the lines above reach trick {self.next_number - 1}"
            self._mistake(trick.line, f"this cannot be trick {number}: {reach}. Put them in order.")
            return
        # With no leader named, a number after an unnumbered trick just counts on from it.
        after_gap = isinstance(self._last_move(Played, Gap), Gap)
        if not after_gap and (self.number_is_known or trick.leader is not None):
            above = self._last(Played)
            self._jump_ahead(trick, 0 if above is None else above + 1)
        self.next_number, self.number_is_known = number, True

    def _jump_ahead(self, trick: Trick, start: int) -> None:
        """Insert the gap that a jump in the trick numbers implies, among the lines in between."""
        begun = self.next_number > 1
        first = self._first_fixed_in_time(start) if begun else start
        for index, step in enumerate(self.steps[start:], start):
            if begun and isinstance(step, Spades) and not step.broken:
                self._assume(Assumed.SAID_AT_THE_LEAD, line=step.line)
            elif index < first:
                self._assume(Assumed.SAID_AFTER_THE_TRICK, line=step.line)
        held = self._last(Holding)
        if held is not None and held >= first:
            self.open_gap(trick.line, held + 1)
        self.open_gap(trick.line, first)

    def _leader(self, trick: Trick, number: int | None, due: Sequence[Seat]) -> Seat | None:
        """Who led a trick whose line does not say. None if the record never names a leader."""
        record = self.record
        if len(due) == 1:
            return due[0]
        by_lowest = number == 1 and record.rules.first_lead is FirstLead.LOWEST_CLUB
        if by_lowest and trick.order is Order.BY_SEAT and self.deck.lowest_club in trick.cards:
            return self.shape.seats[trick.cards.index(self.deck.lowest_club)]
        if record.opener is not None:
            return record.opener if record.opener in due else due[0]
        if number == 1 and record.table.dealer is None:
            self._assume(Assumed.FIRST_LEADER, due[0])
            return due[0]
        if all(each.leader is None and each.order is Order.AS_PLAYED for each in record.tricks):
            self._assume(Assumed.NO_LEADER)
            return None
        mend = f'Start with the leader, like "{record.name(due[0])}:", then the cards as played.'
        self._mistake(trick.line, f"nothing says who led. {mend}")
        return due[0]

    def _played(self, trick: Trick, number: int | None, leader: Seat | None) -> Played:
        seats, cards = self.shape.clockwise_from(leader or Seat.NORTH), trick.cards
        if trick.order is Order.BY_SEAT:
            cards = tuple(cards[seat] for seat in seats)
        options = [
            self._could_be(cards[turn] if turn < len(cards) else None, seat, leader)
            for turn, seat in enumerate(seats)
        ]
        clubs_first = _clubs_first(self.record, number)
        turns = could_win(options, self.deck, clubs_first) or list(range(len(seats)))
        if trick.won_by is not None and leader is not None:
            options, turns = self._won_by(trick, seats.index(trick.won_by), options, clubs_first)
        leading = turns  # the turns whose card may be the best of those played so far
        if len(cards) != len(seats) and trick.won_by is None:
            leading = could_win(options[: len(cards)], self.deck, clubs_first)
        best = None
        if len(leading) == 1 and leading[0] < len(cards) and cards[leading[0]] < SOME:
            best = cards[leading[0]]
        led = CLUBS if clubs_first else self.deck.suit_of[cards[0]]
        if leader is None:
            self.due_to_lead = self.shape.seats
            return Played(trick.line, number, None, (), cards, led, {}, best=best)
        self.due_to_lead = [seats[turn] for turn in turns]
        winner = self.due_to_lead[0] if len(turns) == 1 else None
        could_be = dict(zip(seats, options, strict=True))
        return Played(
            trick.line, number, leader, seats[: len(cards)], cards, led, could_be, winner, best
        )

    def _won_by(
        self, trick: Trick, turn: int, options: list[Cards], clubs_first: bool
    ) -> tuple[list[Cards], list[int]]:
        narrowed = if_won_by(turn, options, self.deck, clubs_first)
        if not all(narrowed):
            name = self.record.name(trick.won_by or Seat.NORTH)
            self._mistake(trick.line, f"these cards cannot give {name} the trick. Correct one.")
            return options, [turn]
        return narrowed, [turn]

    def _could_be(self, card: Card | None, seat: Seat, leader: Seat | None) -> Cards:
        """What one card of a trick could be, going by the cards played and shown elsewhere."""
        if card is not None and card < SOME:
            return self.deck.could_be[card]
        written = self.deck.could_be[UNKNOWN if card is None else card]
        cards = written & ~self.cards_named
        for held in self.record.lines if leader is not None else ():
            if isinstance(held, Holding):
                cards &= self._allowed_by(held, held.seat == seat, held in self.steps, card)
        # If no card is left, the record contradicts itself. `clashes.py` will say where.
        return cards or written

    def _allowed_by(self, held: Holding, own: bool, earlier: bool, card: Card | None) -> Cards:
        """The cards that one holding leaves possible for a card that was not fully written.

        The holding may be the `own` one of the card's player, and may come `earlier` than the card.
        """
        if held.kind is Held.NONE:
            return ~held.cards if own and earlier else _ANY_CARD
        if held.kind not in (Held.ALL, Held.ONLY):
            return _ANY_CARD
        if not own or (card is not None and not earlier):
            return ~held.cards
        whole = held.kind is Held.ONLY or held.cards.bit_count() == self.shape.tricks
        return held.cards if earlier and whole else _ANY_CARD
