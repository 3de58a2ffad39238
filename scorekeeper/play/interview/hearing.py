"""One call to the referee: all that has been said, and the cases that are being drafted."""

from collections.abc import Sequence

from ...core.cards import UNKNOWN, Suit, face
from ...core.seats import Who
from ...core.shape import Seat
from ...core.words import fold
from ...game.cases import Case
from ...game.model import Deal
from ...referee.deduction.record import Table
from ...referee.reading.mentions import Mention, Says
from ...referee.reading.telling import Telling, read_telling
from ...referee.stored_records import table_for_cases
from ...referee.wording.table_words import words_after
from ...scoring.sheet import Sheet
from ..questions import Dialogue
from .drafts import Draft, Point
from .which_hand import ask_which_hand, hand_told, possible_hands
from .witness import Witness, not_used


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
        self.correction: Telling | None = None  # one that may replace the current case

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
        takes_something_back = draft is not None and telling.corrects and len(line.split()) > 2
        return telling if telling.says_something or takes_something_back else None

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
        unnamed = [index for index in self.unplaced() if self.needs_a_name(index)]
        if telling.withdraws:
            self.placed.update(self.unplaced())
            if draft and not unnamed:
                self.withdraw(draft)
            elif not self.drafts:
                yield from self.give_up("Withdrawn. Play on.")
        elif telling.player and unnamed:
            self.say_who(unnamed[0], telling.player)
        elif telling.player and draft and telling.player.seat is not None:
            self.correct(draft, telling.player.seat, draft.case.led)
        elif telling.suit is not None and draft and not draft.is_lead:
            self.correct(draft, draft.accused, telling.suit)
        elif draft and telling.corrects and telling.unused and not telling.says_something:
            draft.start_again()  # Something is being corrected, and only the table can say what.
        elif telling.mentions:
            self.placed.update(unnamed)  # The table has started again instead of saying who.
            self.correction = telling if telling.corrects and draft else None
            for mention in telling.mentions:
                if mention.card != UNKNOWN and not self._deck_has(mention):
                    yield witness.say(f"{face(mention.card)} is not in this table's deck.")
                    mention = mention._replace(card=UNKNOWN, outright=False)
                self.mentions.append(mention._replace(line=self._lines))

    def _deck_has(self, mention: Mention) -> bool:
        return bool(self.witness.seating.shape.deck.could_be[mention.card])

    def _hear_hand(self, telling: Telling) -> Dialogue[None]:
        if self.sheet is None:
            return
        number, hands = hand_told(self.sheet, telling), possible_hands(self.sheet)
        if telling.hand is None:
            if number is not None and self.hand is None:
                self.set_hand(number)
        elif number is not None:
            self.set_hand(number)
        elif len(hands) > 1:
            self.hand = None  # so that it is asked
        else:
            self.has_unused_words = True
            yield self.witness.say(f"Only hand {hands[0].number} is on this sheet.")

    def ask_hand(self, again: bool = False) -> Dialogue[None]:
        if self.sheet and (self.hand is None or again):
            self.set_hand((yield from ask_which_hand(self.witness, self.sheet)))

    def unplaced(self) -> list[int]:
        return [index for index in range(len(self.mentions)) if index not in self.placed]

    def needs_a_name(self, index: int) -> bool:
        mention = self.mentions[index]
        if mention.seat is not None or mention.says in (Says.BROKEN, Says.UNBROKEN):
            return False
        if mention.says is Says.TOOK_BACK:
            return len(self.drafts) > 1
        others = [each for each in self.mentions if each is not mention and each.is_doubted_play]
        says_little = mention.suit is None or not mention.is_doubted_play
        if not mention.outright and says_little and (others or self.drafts):
            return False  # It would be asked about afresh, whoever it is about.
        if mention.says is not Says.LED:
            return True
        # It does not matter who led to the play that is told beside the lead.
        near = [e for e in self.mentions[max(index - 1, 0) : index + 2] if e.line == mention.line]
        is_answered = any(each.is_doubted_play or each.says is Says.PLAYED for each in near)
        return not is_answered

    def say_who(self, index: int, who: Who) -> None:
        """Say who a clause is about. One word is one player, unless it could be a whole side."""
        first = self.mentions[index]
        is_one_player = fold(first.called) not in ("", "we", "they", "somebody", "someone")
        for other in self.unplaced():
            mention = self.mentions[other]
            same_word = mention.line == first.line and fold(mention.called) == fold(first.called)
            if other == index or (is_one_player and same_word):
                self.mentions[other] = mention._replace(who=who)

    def said_of_spades(self) -> bool | None:
        """Whether the story says outright that spades were broken before the lead."""
        said = [each for each in self.mentions if each.says in (Says.BROKEN, Says.UNBROKEN)]
        if not said or not said[-1].outright:
            return None
        if said[-1].says is Says.UNBROKEN:
            # "Nobody has cut" leaves open the other ways in which spades can be broken.
            return False if "broke" in fold(said[-1].text) else None
        # "Spades are broken" may only mean that this very lead broke them.
        return True if "already" in fold(said[-1].text) else None

    def idle_clauses(self) -> Sequence[str]:
        """The plays and holdings that were read, but bear on no case."""
        drafts = self.drafts + self.withdrawn
        used = {index for draft in drafts for index in (*draft.doubted, *draft.weighed)}
        kinds = (Says.PLAYED, Says.HOLDS, Says.LACKS, Says.HOLDS_ONLY_SPADES, Says.DID_NOT_FOLLOW)
        idle = [e for i, e in enumerate(self.mentions) if i not in used and e.says in kinds]
        return [each.text for each in idle]
