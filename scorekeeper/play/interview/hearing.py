"""One call to the referee: all that has been said, sorted into the cases that it is about."""

from collections.abc import Iterator, Sequence

from ...core.cards import SPADES, UNKNOWN, Suit, face
from ...core.errors import ScorekeeperError
from ...core.seats import Who
from ...core.shape import Seat
from ...core.words import fold, quote
from ...game.cases import Case, State
from ...game.model import Deal
from ...referee.deduction.record import Table
from ...referee.reading.mentions import Mention, Says
from ...referee.reading.telling import Telling, read_telling
from ...referee.stored_records import table_for_cases
from ...referee.wording.table_words import words_after
from ...scoring.sheet import Sheet
from ..questions import Button, Choice, Dialogue, Expects, Question
from .drafts import Draft, Point
from .witness import Witness, not_used

_HANDS_LISTED = 4
_SIGHTINGS = (Says.PLAYED, Says.LED, Says.HOLDS, Says.LACKS)
_NOBODY = (
    "Nothing can be proven yet. Turn the books up in order, find a card that is not of the suit "
    "led, and ask again about whoever played it."
)


def words_in_use(sheet: Sheet | None) -> tuple[str, ...]:
    """The words that the table used in its latest case."""
    cases = [case for hand in sheet.game.hands for case in hand.cases] if sheet else []
    return cases[-1].words if cases else ()


class Hearing:
    """With no `sheet`, the dispute belongs to no game, and `table` says who is playing."""

    def __init__(self, table: Table, sheet: Sheet | None) -> None:
        self.sheet, self._table = sheet, table
        self.witness = Witness(table.seating, words_in_use(sheet), self.overhear)
        self.hand: int | None = None
        self.mentions: list[Mention] = []
        self.placed: set[int] = set()  # the mentions that need no more sorting
        self.drafts: list[Draft] = []
        self.withdrawn: list[Draft] = []
        self.current: Draft | None = None  # the one that was last asked about
        self.has_unused_words = False
        self.is_surely_a_correction = False  # the table has said so of the line to be heard
        self.has_said_why = False  # there is nothing to rule on
        self._lines = 0
        self._correction: Telling | None = None  # one that may replace the current case

    @property
    def deal(self) -> Deal | None:
        return self.sheet.game.deal(self.hand) if self.sheet and self.hand else None

    @property
    def table(self) -> Table:
        deal = self.deal
        return table_for_cases(self.sheet.game, deal) if self.sheet and deal else self._table

    def name(self, draft: Draft) -> str:
        return self.witness.seating.players[draft.accused]

    def overhear(self, line: str) -> Telling | None:
        draft, seating = self.current, self.witness.seating
        about = None if draft is None else seating.player(draft.accused)
        telling = read_telling(line, seating, about, draft.case.led if draft else None)
        return telling if telling.says_something else None

    def accuse(self, seat: Seat, is_lead: bool = False) -> Draft:
        self.current = Draft(Case(seat, None), is_lead, is_agreed=True)
        self.drafts.append(self.current)
        return self.current

    def ask_who_is_accused(self) -> None:
        self.mentions.append(Mention(Says.RENEGED, "", line=self._lines))

    def take_up(self, case: Case, hand: int) -> None:
        self.current = Draft.of_stored(case, hand)
        self.drafts.append(self.current)
        self.set_hand(hand)

    def drop(self, draft: Draft) -> None:
        self.drafts.remove(draft)
        self.current = self.drafts[-1] if self.drafts else None

    def withdraw(self, draft: Draft) -> None:
        self.drop(draft)
        self.withdrawn.append(draft)

    def correct(self, draft: Draft, accused: Seat, led: Suit | None) -> None:
        """Change the player or the suit. Nothing that was said of the old ones is carried over."""
        self.withdraw(draft)
        self.accuse(accused, draft.is_lead).fill(led=led)

    def give_up(self, why: str) -> Dialogue[None]:
        self.has_said_why = True
        yield self.witness.say(why)

    def nothing_to_rule_on(self) -> Dialogue[None]:
        if self._lines and not self.has_said_why:
            name = self.witness.seating.players[0]
            yield self.witness.say(f"There is nothing to rule on. Tell it like: {name} cut hearts.")

    def set_hand(self, number: int) -> None:
        assert self.sheet
        if self.hand not in (None, number):
            for draft in self.drafts:
                draft.asked -= {Point.EARLIER_CASE, Point.TOO_LATE}
                draft.fill(too_late=None)
        self.hand = number
        self.witness.seating = self.sheet.game.deal(number).seating

    def hear(self, telling: Telling) -> Dialogue[None]:
        """Take in a sentence. This asks nothing, so that nothing can interrupt it."""
        witness, draft = self.witness, self.current
        witness.words = words_after(telling.line, witness.words)
        self._lines += 1
        if telling.unused:
            self.has_unused_words = True
            yield witness.say(not_used(telling.unused))
        yield from self._hear_hand(telling)
        unnamed = [index for index in self._unplaced() if self._needs_a_name(index)]
        if telling.withdraws:
            self.placed.update(self._unplaced())
            if draft and not unnamed:
                self.withdraw(draft)
            elif not self.drafts:
                yield from self.give_up("Withdrawn. Play on.")
        elif telling.player and unnamed:
            self._name(unnamed[0], telling.player)
        elif telling.player and draft and telling.player.seat is not None:
            self.correct(draft, telling.player.seat, draft.case.led)
        elif telling.suit is not None and draft and not draft.is_lead:
            self.correct(draft, draft.accused, telling.suit)
        elif telling.mentions:
            self.placed.update(unnamed)  # The table has started again instead of saying who.
            self._correction = telling if telling.corrects and draft else None
            for mention in telling.mentions:
                if mention.card != UNKNOWN and not self._deck_has(mention):
                    yield witness.say(f"{face(mention.card)} is not in this table's deck.")
                    mention = mention._replace(card=UNKNOWN, outright=False)
                self.mentions.append(mention._replace(line=self._lines))

    def _deck_has(self, mention: Mention) -> bool:
        return bool(self.witness.seating.shape.deck.could_be[mention.card])

    def _hands(self) -> list[Deal]:
        """The hands that a dispute could be about, the latest first."""
        assert self.sheet
        scored = [hand.deal for hand in reversed(self.sheet.hands)]
        return scored if self.sheet.finished and scored else [self.sheet.game.current, *scored]

    def _hear_hand(self, telling: Telling) -> Dialogue[None]:
        sheet, said = self.sheet, telling.hand
        if sheet is None:
            return
        numbers = [deal.number for deal in self._hands()]
        on_the_table = any(each.when.books_ago == 0 for each in telling.mentions)
        if said is None and not (on_the_table and sheet.in_play and self.hand is None):
            return
        number = said if isinstance(said, int) else None
        if said in ("this", None) and (sheet.in_play or len(numbers) == 1):
            number = numbers[0]
        elif said == "last" and sheet.hands and not telling.is_about_now:
            # Beside "now" or "just", it may be a player's word for the last book.
            number = sheet.hands[-1].number
        if number in numbers:
            self.set_hand(number)
        elif len(numbers) > 1:
            self.hand = None  # so that it is asked
        else:
            self.has_unused_words = True
            yield self.witness.say(f"Only hand {numbers[0]} is on this sheet.")

    def ask_hand(self, again: bool = False) -> Dialogue[None]:
        if self.sheet is None or (self.hand is not None and not again):
            return
        sheet, deals = self.sheet, self._hands()
        labels = {}
        for deal in deals:
            state = "in play" if deal.in_play else "scored" if deal.hand.complete else "not yet bid"
            labels[deal.number] = f"Hand {deal.number}, {state}"

        def read(text: str) -> int:
            said = fold(text).removeprefix("the ").replace("hand", "").replace("one", "").strip()
            if said in ("l", "last") and sheet.hands:
                return sheet.hands[-1].number
            if said in ("t", "this") and sheet.in_play:
                return sheet.game.current.number
            if not said.isdecimal() or int(said[:9]) not in labels:
                raise ScorekeeperError(f"give the number of a hand, not {quote(text)}.")
            return int(said[:9])

        number: int | None = deals[0].number
        if len(deals) > 1:
            choices = [Choice(str(each), label) for each, label in labels.items()]
            older = [Button(*choice) for choice in choices[_HANDS_LISTED:]]
            question = Question(
                "In which hand?",
                read,
                choices[:_HANDS_LISTED],
                expects=Expects.WORD,
                echo=labels.__getitem__,
                buttons=lambda: older,
            )
            number = yield from self.witness.ask(question, may_not_know=False)
        assert number is not None
        self.set_hand(number)

    def _unplaced(self) -> list[int]:
        return [index for index in range(len(self.mentions)) if index not in self.placed]

    def _needs_a_name(self, index: int) -> bool:
        mention = self.mentions[index]
        if mention.seat is not None or mention.says in (Says.BROKEN, Says.UNBROKEN):
            return False
        if mention.says is Says.TOOK_BACK:
            return len(self.drafts) > 1
        if mention.says is not Says.LED:
            return True
        # It does not matter who led to the play that is told beside the lead.
        near = [e for e in self.mentions[max(index - 1, 0) : index + 2] if e.line == mention.line]
        is_answered = any(each.is_doubted_play or each.says is Says.PLAYED for each in near)
        return not is_answered

    def _name(self, index: int, who: Who) -> None:
        """Say who a clause is about. One word is one player, unless it could be a whole side."""
        first = self.mentions[index]
        is_one_player = fold(first.called) not in ("", "we", "they", "somebody", "someone")
        for other in self._unplaced():
            mention = self.mentions[other]
            same_word = mention.line == first.line and fold(mention.called) == fold(first.called)
            if other == index or (is_one_player and same_word):
                self.mentions[other] = mention._replace(who=who)

    def _ask_names(self) -> Dialogue[None]:
        witness = self.witness
        for index in self._unplaced():
            if not self._needs_a_name(index):
                continue
            mention = self.mentions[index]
            prompt = f"Who is meant in {quote(mention.text)}?"
            if mention.says is Says.RENEGED:
                prompt = "Who?"
            among = witness.seating.shape.sides[mention.who.side] if mention.who else ()
            seat = yield from witness.player(prompt, among, mention.says is not Says.RENEGED)
            if seat is not None:
                self._name(index, witness.seating.player(seat))
                continue
            self.placed.add(index)
            if mention.is_doubted_play:
                self.placed.update(i for i in self._unplaced() if self._needs_a_name(i))
                yield from self.give_up(_NOBODY)
                return

    def sort(self) -> Dialogue[None]:
        """Give each new clause to the case that it is about, opening one if need be."""
        yield from self._ask_names()
        if self._correction and self.current:
            draft, new = self.current, [self.mentions[index] for index in self._unplaced()]
            if any(each.is_doubted_play for each in new):
                prompt = f"Is that instead of what was said of {self.name(draft)}?"
                if self.is_surely_a_correction or (yield from self.witness.yes(prompt)):
                    self.withdraw(draft)
            else:
                draft.forget_evidence()
        self._correction, self.is_surely_a_correction = None, False
        for index in self._unplaced():
            self._place_doubted_play(index)
        for index in self._unplaced():
            self._place_sighting(index)
        self.placed.update(self._unplaced())

    def _drafts_of(self, seat: Seat | None) -> list[Draft]:
        return [draft for draft in self.drafts if draft.accused == seat]

    def _open(self, seat: Seat, is_lead: bool, led: Suit | None = None) -> Draft:
        draft = self.accuse(seat, is_lead)
        draft.is_agreed = False
        draft.fill(led=led)
        return draft

    def _place_doubted_play(self, index: int) -> None:
        mention = self.mentions[index]
        if mention.seat is None:
            return
        own = self._drafts_of(mention.seat)
        suit = self.witness.seating.shape.deck.suit_of[mention.card]
        if mention.is_doubted_play:
            reneges = [draft for draft in own if not draft.is_lead]
            same = [
                d for d in reneges if mention.suit is None or d.case.led in (None, mention.suit)
            ]
            if not same and any(draft.case.led is suit for draft in reneges):
                return  # A heart that is thrown on a club lead is told as proof of a heart.
            draft = same[-1] if same else self._open(mention.seat, is_lead=False)
        elif mention.says is Says.LED and suit is SPADES and self._doubts_the_lead(mention):
            if own and (
                own[-1].is_lead or (own[-1].needs_suit and not own[-1].plays(self.mentions))
            ):
                draft = own[-1]
                draft.is_lead = True
            else:
                draft = self._open(mention.seat, is_lead=True)
        else:
            return
        draft.tell_doubted(index, mention)
        self.placed.add(index)

    def _doubts_the_lead(self, lead: Mention) -> bool:
        """Whether a spade lead is the complaint, and not just part of a story about a renege."""
        line = [each for each in self.mentions if each.line == lead.line]
        if lead.too_soon or any(each.says in (Says.BROKEN, Says.UNBROKEN) for each in line):
            return True
        stored = [case.led for case in self._recent_cases(lead.seat)]
        drafted = [draft.case.led for draft in self._drafts_of(lead.seat)]
        return not (any(each.is_doubted_play for each in line) or SPADES in stored + drafted)

    def _recent_cases(self, seat: Seat | None) -> Iterator[Case]:
        for deal in self.sheet.game.deals[-2:] if self.sheet else ():
            for case in deal.hand.cases:
                if case.accused == seat and case.state is not State.WITHDRAWN:
                    yield case

    def _place_sighting(self, index: int) -> None:
        """Open a case for a card that somebody has remarked on, if there is none that it fits."""
        mention = self.mentions[index]
        if mention.says is Says.TOOK_BACK:
            self._take_back(mention)
        suit = self.witness.seating.shape.deck.suit_of[mention.card]
        if mention.says is Says.LACKS:
            suit = mention.suit
        if mention.seat is None or self._drafts_of(mention.seat):
            return
        stored = [case.led for case in self._recent_cases(mention.seat)]
        if mention.says is Says.HOLDS_ONLY_SPADES and None in stored:
            self._open(mention.seat, is_lead=True)
        elif mention.says in _SIGHTINGS and suit is not None:
            is_plain = mention.says is not Says.LACKS and suit is not SPADES
            is_answered = mention.says is Says.LED and index + 1 < len(self.mentions)
            if suit in stored or not (self.drafts or is_answered or (None in stored and is_plain)):
                self._open(mention.seat, is_lead=False, led=suit)
            elif None in stored and is_plain:
                self._open(mention.seat, is_lead=True)

    def _take_back(self, mention: Mention) -> None:
        drafts = self.drafts if mention.seat is None else self._drafts_of(mention.seat)
        if not drafts and self.sheet:
            deal = self.deal or self.sheet.game.current
            for case in reversed(deal.hand.cases):
                if case.state is State.OPEN and mention.seat in (None, case.accused):
                    self.take_up(case, deal.number)
                    drafts = [self.drafts[-1]]
                    break
        if drafts and mention.outright:
            drafts[-1].fill(state=State.TAKEN_BACK)
        elif drafts:
            drafts[-1].doubts_it_stood = True

    def said_of_spades(self) -> bool | None:
        """Whether the story says outright that spades were broken before the lead."""
        said = [each for each in self.mentions if each.says in (Says.BROKEN, Says.UNBROKEN)]
        if not said or not said[-1].outright:
            return None
        if said[-1].says is Says.UNBROKEN:
            return False
        # "Spades are broken" may only mean that this very lead broke them.
        return True if "already" in fold(said[-1].text) else None

    def idle_clauses(self) -> Sequence[str]:
        """The plays and holdings that were read, but bear on no case."""
        drafts = self.drafts + self.withdrawn
        used = {index for draft in drafts for index in (*draft.doubted, *draft.weighed)}
        kinds = (Says.PLAYED, Says.HOLDS, Says.LACKS, Says.HOLDS_ONLY_SPADES, Says.DID_NOT_FOLLOW)
        idle = [e for i, e in enumerate(self.mentions) if i not in used and e.says in kinds]
        return [each.text for each in idle]
