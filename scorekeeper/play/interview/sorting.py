"""Giving each new clause of a story to the case that it is about, and opening one if need be."""

from ...core.cards import SPADES, Suit
from ...core.shape import Seat
from ...core.words import quote
from ...game.cases import State
from ...referee.reading.mentions import Mention, Says, When
from ..questions import Dialogue
from .drafts import Draft
from .hearing import Hearing

_CARD_SEEN = (Says.PLAYED, Says.LED, Says.HOLDS)
_NOBODY = (
    "Nothing can be proven yet. Turn the books up in order, find a card that is not of the suit "
    "led, and ask again about whoever played it."
)


class Sorting:
    def __init__(self, hearing: Hearing) -> None:
        self.hearing, self.witness, self.sheet = hearing, hearing.witness, hearing.sheet
        self.mentions, self.drafts = hearing.mentions, hearing.drafts

    def run(self) -> Dialogue[None]:
        hearing = self.hearing
        yield from self._ask_names()
        if hearing.correction and hearing.current:
            yield from self._correct(hearing.current)
        hearing.correction, hearing.is_surely_a_correction = None, False
        for index in hearing.unplaced():
            self._place_doubted_play(index)
        for index in hearing.unplaced():
            if self.mentions[index].says is Says.TOOK_BACK:
                self._take_back(self.mentions[index])
            else:
                self._open_for_sighting(index)
        hearing.placed.update(hearing.unplaced())

    def _ask_names(self) -> Dialogue[None]:
        hearing, seating = self.hearing, self.witness.seating
        for index in hearing.unplaced():
            if not hearing.needs_a_name(index):
                continue
            mention = self.mentions[index]
            among = seating.shape.sides[mention.who.side] if mention.who else ()
            if mention.says is Says.RENEGED:
                seat = yield from self.witness.player("Who?", among)
            else:
                prompt = f"Who is meant in {quote(mention.text)}?"
                seat = yield from self.witness.player(prompt, among, clarifies=True)
            if seat is not None:
                hearing.say_who(index, seating.player(seat))
            elif mention.is_doubted_play:
                hearing.placed.update(filter(hearing.needs_a_name, hearing.unplaced()))
                yield from hearing.give_up(_NOBODY)
                return
            else:
                hearing.placed.add(index)

    def _correct(self, draft: Draft) -> Dialogue[None]:
        """A story that opens with "no wait" replaces the case, or else only its evidence."""
        hearing = self.hearing
        if not any(self.mentions[index].is_doubted_play for index in hearing.unplaced()):
            draft.forget_evidence()
            return
        prompt = f"Is that instead of what was said of {hearing.name(draft)}?"
        if hearing.is_surely_a_correction or (yield from self.witness.yes(prompt)):
            hearing.withdraw(draft)

    def _drafts_of(self, seat: Seat | None) -> list[Draft]:
        return [draft for draft in self.drafts if draft.accused == seat]

    def _suits_heard(self, seat: Seat | None) -> list[Suit | None]:
        """The suits of the player's cases in this hand and the last. None is a spade lead."""
        deals = self.sheet.game.deals[-2:] if self.sheet else ()
        own = [case for deal in deals for case in deal.hand.cases if case.accused == seat]
        return [case.led for case in own if case.state is not State.WITHDRAWN]

    def _suit_of(self, mention: Mention) -> Suit | None:
        return self.witness.seating.shape.deck.suit_of[mention.card]

    def _open(self, seat: Seat, is_lead: bool = False, led: Suit | None = None) -> Draft:
        draft = self.hearing.accuse(seat, is_lead)
        draft.is_agreed = False
        draft.fill(led=led)
        return draft

    def _place_doubted_play(self, index: int) -> None:
        mention, draft = self.mentions[index], None
        if mention.seat is None:
            return
        if mention.is_doubted_play:
            draft = self._draft_for_renege(mention, mention.seat)
        elif self._is_a_doubted_lead(mention):
            draft = self._draft_for_lead(mention.seat)
        if draft:
            draft.tell_doubted(index, mention)
            self.hearing.placed.add(index)

    def _draft_for_renege(self, mention: Mention, seat: Seat) -> Draft | None:
        reneges = [draft for draft in self._drafts_of(seat) if not draft.is_lead]
        for draft in reversed(reneges):
            if mention.suit is None or draft.case.led in (None, mention.suit):
                return draft
        if any(draft.case.led is self._suit_of(mention) for draft in reneges):
            return None  # A heart that is thrown on a club lead is told as proof of a heart.
        return self._open(seat)

    def _draft_for_lead(self, seat: Seat) -> Draft:
        for draft in self._drafts_of(seat):
            # Some tables call any illegal card a renege, and then say that it was a spade lead.
            is_only_accused = draft.needs_suit and not draft.plays(self.mentions)
            if draft.is_lead or is_only_accused:
                draft.is_lead = True
                return draft
        return self._open(seat, is_lead=True)

    def _is_a_doubted_lead(self, lead: Mention) -> bool:
        """Whether this is a spade lead that is the complaint, and not part of another story."""
        if lead.says is not Says.LED or self._suit_of(lead) is not SPADES:
            return False
        line = [each for each in self.mentions if each.line == lead.line]
        if lead.too_soon or any(each.says in (Says.BROKEN, Says.UNBROKEN) for each in line):
            return True
        drafted = [draft.case.led for draft in self._drafts_of(lead.seat)]
        may_be_proof = SPADES in self._suits_heard(lead.seat) + drafted
        return not (may_be_proof or any(each.is_doubted_play for each in line))

    def _open_for_sighting(self, index: int) -> None:
        """Open a case for a card that somebody has remarked on, if its player has none yet."""
        mention = self.mentions[index]
        seat = mention.seat
        suit = mention.suit if mention.says is Says.LACKS else self._suit_of(mention)
        if seat is None or suit is None or self._drafts_of(seat):
            return
        heard = self._suits_heard(seat)
        shows_a_plain_card = mention.says in _CARD_SEEN and suit is not SPADES
        bears_on_a_lead = shows_a_plain_card or mention.says is Says.HOLDS_ONLY_SPADES
        is_answered = mention.says is Says.LED and index + 1 < len(self.mentions)
        if suit in heard:
            self._open(seat, led=suit)
        elif None in heard and bears_on_a_lead:
            self._open(seat, is_lead=True)
        elif self.drafts or is_answered or mention.says is Says.HOLDS_ONLY_SPADES:
            return  # It is only the background to another play.
        elif mention.says is Says.PLAYED and suit is SPADES:
            # A spade is more likely the cut than the proof, so the suit that was led is asked.
            self._open(seat).tell_doubted(index, mention)
        else:
            self._open(seat, led=suit)

    def _take_back(self, mention: Mention) -> None:
        drafts = self.drafts if mention.seat is None else self._drafts_of(mention.seat)
        draft = drafts[-1] if drafts else self._take_up_open_case(mention.seat)
        if draft is None:
            return
        # With a word of time it may have been too late, and of two cards it may have been either.
        if mention.outright and mention.when == When() and len(draft.plays(self.mentions)) < 2:
            draft.fill(state=State.TAKEN_BACK)
        else:
            draft.doubts_it_stood = True

    def _take_up_open_case(self, seat: Seat | None) -> Draft | None:
        if self.sheet is None:
            return None
        deal = self.hearing.deal or self.sheet.game.current
        for case in reversed(deal.hand.cases):
            if case.state is State.OPEN and seat in (None, case.accused):
                self.hearing.take_up(case, deal.number)
                return self.hearing.current
        return None
