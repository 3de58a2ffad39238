"""A line that is spoken to the referee, read for whatever it says outright.

Nothing here is a fact yet. The interview takes each mention as a proposed answer to one of its own
questions, and asks the rest. So this reader never guesses: a clause with a word that it cannot use
is marked as a hint, a player who is not named is left unknown, and unused words are handed back.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...core.cards import SOME, SPADES, UNKNOWN, Card, Suit, printed_suit
from ...core.limits import LINE_LENGTH
from ...core.seats import Seating, Who
from ...core.words import fold
from .clauses import SUBJECTS, Clause, clauses_of
from .mentions import Mention, Says, When, read_when
from .terms import Kind, Term, terms_of

_SILENT = (Kind.FILLER, Kind.TIME, Kind.HAND, Kind.TOO_SOON, Kind.CORRECTION, Kind.WITHDRAWAL)
# For each verb: what it says, and the terms that it takes, as a pattern of their kinds' letters.
_VERBS = {
    Kind.RENEGED: (Says.RENEGED, "R(o?(?P<led>c))?(w(?P<card>c))?"),
    Kind.CUT: (Says.DID_NOT_FOLLOW, "X(o?(?P<led>[ci]))?(w(?P<card>c))?"),
    Kind.DID_NOT_FOLLOW: (Says.DID_NOT_FOLLOW, "F(o?(?P<led>[ci]))?(w(?P<card>c))?"),
    Kind.THREW_OFF: (Says.DID_NOT_FOLLOW, "T(?P<card>c)?(o(?P<led>[ci]))?"),
    Kind.PLAYED: (Says.PLAYED, "P(?P<card>[c1])(o(?P<led>[ci]))?"),
    Kind.LED: (Says.LED, "L(?P<card>[c1])"),
    Kind.WAS_LED: (Says.LED, "(?P<card>c)M"),
    Kind.HAS: (Says.HOLDS, "H(?P<card>[c1])"),
    Kind.HAD: (Says.HOLDS, "D(?P<card>[c1])"),
    Kind.LACKS: (Says.LACKS, "N(?P<card>c)"),
    Kind.LACKED: (Says.LACKS, "V(?P<card>c)"),
    Kind.HAS_ONLY: (Says.HOLDS_ONLY_SPADES, "Q(?P<card>c)"),
    Kind.BROKEN: (Says.BROKEN, "B"),
    Kind.UNBROKEN: (Says.UNBROKEN, "U"),
    Kind.TOOK_BACK: (Says.TOOK_BACK, "i?K"),
}
_ABOUT_NOBODY = (Kind.WAS_LED, Kind.BROKEN, Kind.UNBROKEN)


class Telling(NamedTuple):
    line: str
    mentions: tuple[Mention, ...] = ()
    unused: tuple[str, ...] = ()  # each run of words that nothing was made of
    hand: int | str | None = None  # its number, or "this" or "last"
    withdraws: bool = False
    corrects: bool = False  # it opens with words like "no wait"
    # A correction may give only a player or a suit, as in "no wait, it was Dev".
    player: Who | None = None
    suit: Suit | None = None
    names_player_and_suit: bool = False  # whether or not anything could be made of them

    @property
    def says_something(self) -> bool:
        """Whether the line is for the referee. "Edit hand 2" names a hand, but is not."""
        if self.mentions:
            return any(each.is_about_cards for each in self.mentions)
        named = (self.hand, self.player, self.suit) != (None, None, None)
        return self.withdraws or (named and not self.unused)

    @property
    def is_about_now(self) -> bool:
        """Whether it speaks of cards that are on the table or in a hand."""
        return any(
            each.when.now or each.when.just or (each.says is Says.HOLDS and each.outright)
            for each in self.mentions
        )


class _Reader:
    def __init__(self, line: str, seating: Seating, about: Who | None, suit: Suit | None) -> None:
        self.line, self.deck, self.books = line, seating.shape.deck, seating.shape.tricks
        self.terms = list(terms_of(line, seating))
        self.mentions: list[Mention] = []
        self.clauses: list[Clause] = []  # the one that each mention came from
        self.previous = self.clause = Clause()  # the one that is being read, and the one before
        self.unused: list[Term] = []
        self.about, self.suit = about, suit
        self.pronoun = ""  # the one that has been taken for the only player who is named

    def read(self) -> Telling:
        for clause in clauses_of(self.terms):
            self.previous, self.clause = self.clause, clause
            self._read_clause(clause)
        self._join_to_trailing_leads()
        self._apply_links()
        telling = Telling(self.line, hand=self._hand(), corrects=self._opens_with_a_correction())
        has_suit = any(term.card != UNKNOWN for term in self._having(Kind.CARD))
        telling = telling._replace(
            names_player_and_suit=has_suit and bool(self._having(Kind.PLAYER))
        )
        if not self.mentions:
            telling = self._bare_correction(telling)
        unused = tuple(self._runs())
        self.mentions = [self._allowing_for_unused_words(each) for each in self.mentions]
        if self._has_a_late_correction():
            self.mentions = [
                each._replace(who=None, suit=None, called="") for each in self.mentions
            ]
        says_more = telling.player or any(each.is_about_cards for each in self.mentions)
        if self._having(Kind.WITHDRAWAL) and not says_more:
            return telling._replace(withdraws=True, unused=unused)
        return telling._replace(mentions=tuple(self.mentions), unused=unused)

    def _having(self, *kinds: Kind) -> list[Term]:
        return [term for term in self.terms if term.kind in kinds]

    def _corrections(self) -> list[Term]:
        return self._having(Kind.CORRECTION, Kind.WITHDRAWAL)

    def _first_claim(self) -> int:
        return min((each.start for each in self._having(Kind.PLAYER, *_VERBS)), default=LINE_LENGTH)

    def _opens_with_a_correction(self) -> bool:
        return any(each.start < self._first_claim() for each in self._corrections())

    def _has_a_late_correction(self) -> bool:
        """As in "Cat cut hearts, no wait, Dev". Any part of the line may be what is corrected."""
        late = [each for each in self._corrections() if each.start > self._first_claim()]
        return any(fold(each.text) not in ("it was", "that was", "actually") for each in late)

    def _allowing_for_unused_words(self, mention: Mention) -> Mention:
        """Words outside a clause may deny it, or change when it was."""
        in_clauses = [term for clause in self.clauses for term in clause.terms]
        outside = [term for term in self.unused if term not in in_clauses]
        is_hedged = any(each.kind is Kind.DOUBT for each in self.unused)
        if is_hedged or self._has_a_late_correction() or (outside and not mention.is_doubted_play):
            return mention._replace(outright=False)
        # A doubted play costs nothing by itself, so it stands. Only its time is left to be asked.
        return mention._replace(when=When()) if outside else mention

    def _hand(self) -> int | str | None:
        said = {fold(term.text) for term in self._having(Kind.HAND)}
        if len(said) != 1 or any(each.kind is Kind.DOUBT for each in self.unused):
            self.unused += self._having(Kind.HAND)
            return None
        (words,) = said
        if number := re.search(r"\d+", words):
            return int(number[0])
        return "last" if re.search("last|previous", words) else "this"

    def _bare_correction(self, telling: Telling) -> Telling:
        """Read a line like "no wait, it was Dev" or "Dev, not Cat"."""
        kinds = "".join(term.kind.value for term in self.unused)
        denied = [each.start() + 1 for each in re.finditer(r"\?[pc]", kinds)]
        denied = [at for at in denied if fold(self.unused[at - 1].text) != "no"]
        meant = [
            term
            for index, term in enumerate(self.unused)
            if term.kind in (Kind.PLAYER, Kind.CARD) and index not in denied
        ]
        is_marked = self._corrections() or "?" in kinds
        if not is_marked or len(meant) != 1 or set(kinds) - set("?pci"):
            return telling
        (term,) = meant
        if term.kind is Kind.CARD and not SOME <= term.card < UNKNOWN:
            return telling
        self.unused = []
        return telling._replace(corrects=True, player=term.who, suit=self.deck.suit_of[term.card])

    def _runs(self) -> Iterator[str]:
        """The unused words, with those that stood together joined again."""
        run: list[Term] = []
        for term in [*self.terms, None]:
            if term in self.unused or (term and run and term.kind is Kind.FILLER):
                run += [term] if term else []
            elif run:
                last = [each for each in run if each in self.unused][-1]
                yield self.line[run[0].start : last.start + len(last.text)]
                run = []

    def _read_clause(self, clause: Clause) -> None:
        spoken = [term for term in clause.terms if term.kind not in _SILENT]
        verb = clause.verb
        shape = "".join(term.kind.value for term in spoken)
        found = re.search(_VERBS[verb.kind][1], shape) if verb else None
        if verb is None or found is None:
            self.unused += [*spoken, *clause.having(Kind.TIME)]
            return
        before = spoken[: found.start()]
        # With other words between it and the verb, the clause is only a hint, and is confirmed.
        subject = next((term for term in reversed(before) if term.kind in SUBJECTS), None)
        left_over = [term for term in before + spoken[found.end() :] if term is not subject]
        when = read_when([term.text for term in clause.having(Kind.TIME)])
        if when is None or not 1 <= (when.book or 1) <= self.books:
            when, left_over = When(), left_over + clause.having(Kind.TIME)
        self.unused += left_over
        parts = {name: spoken[found.start(name)] for name, at in found.groupdict().items() if at}
        first, last = clause.terms[0], clause.terms[-1]
        mention = Mention(
            _VERBS[verb.kind][0],
            self.line[first.start : last.start + len(last.text)],
            when=when,
            outright=not (left_over or self._is_a_question(clause)),
            too_soon=bool(clause.having(Kind.TOO_SOON)),
        )
        mention = self._with_cards(mention, verb, parts)
        if verb.kind not in _ABOUT_NOBODY:
            mention = self._with_subject(mention, subject, before)
        # In "Cat and Dev reneged", the name before the "and" shares the verb.
        shared = [mention._replace(who=each.who) for each in self._names_before(clause)]
        for each in (*shared, mention):
            self.mentions.append(each)
            self.clauses.append(clause)
        self._join_to_lead()

    def _names_before(self, clause: Clause) -> list[Term]:
        joints, alone = [fold(each.text) for each in clause.joints], self.previous.terms
        if joints != ["and"] or [each.kind for each in alone] != [Kind.PLAYER]:
            return []
        self.unused.remove(alone[0])
        return alone

    def _is_a_question(self, clause: Clause) -> bool:
        after = re.search(r"[.!?]", self.line[clause.terms[-1].start :])
        return fold(self.terms[0].text) == "did" or bool(after and after[0] == "?")

    def _with_cards(self, mention: Mention, verb: Term, parts: dict[str, Term]) -> Mention:
        card, led = self._card(parts.get("card")), self._suit_led(parts.get("led"))
        suit = self.deck.suit_of[card]
        if verb.kind is Kind.CUT:
            card = card if suit is SPADES else SOME + SPADES
            # Nothing cuts spades, so in "cut a spade" the spade is the card that was played.
            is_plain = led is not SPADES and suit in (None, SPADES)
            mention = mention._replace(outright=mention.outright and is_plain)
            led = None if led is SPADES else led
        elif verb.kind is Kind.PLAYED and "led" in parts and suit not in (None, led):
            # On a card whose suit is not said, as in "a heart on my ace", it may have followed.
            if led is not None:
                mention = mention._replace(says=Says.DID_NOT_FOLLOW)
        elif mention.says is Says.LACKS:
            self.suit = suit
            is_sure = verb.kind is Kind.LACKS and card >= SOME
            return mention._replace(suit=suit, outright=mention.outright and is_sure)
        elif mention.says in (Says.BROKEN, Says.UNBROKEN):
            self.suit = SPADES
        if mention.says in (Says.HOLDS, Says.HOLDS_ONLY_SPADES):
            is_past = mention.when.book or mention.when.books_ago or mention.when.earlier
            is_sure = verb.kind is not Kind.HAD and not is_past
            if verb.kind is Kind.HAS_ONLY and card != SOME + SPADES:
                mention = mention._replace(says=Says.HOLDS)
            mention = mention._replace(outright=mention.outright and is_sure)
        if mention.is_doubted_play and led is not None:
            card = UNKNOWN if self.deck.suit_of[card] is led else card
            self.suit = led if "card" not in parts or verb.kind is Kind.CUT else None
            mention = mention._replace(suit=led)
        return mention._replace(card=card)

    def _card(self, term: Term | None) -> Card:
        if term is None:
            return UNKNOWN
        if term.kind is Kind.ONE:  # of the suit that is being spoken of
            return UNKNOWN if self.suit is None else SOME + self.suit
        return term.card

    def _suit_led(self, term: Term | None) -> Suit | None:
        if term is None or term.kind is not Kind.IT:
            return None if term is None else self.deck.suit_of[term.card]
        led = self.mentions[-1] if self.mentions else None
        return self.deck.suit_of[led.card] if led and led.says is Says.LED else None

    def _with_subject(self, mention: Mention, term: Term | None, before: list[Term]) -> Mention:
        if term is None:
            told = [each for each in self.mentions if each.who or each.called]
            if before or not told:
                # What stands before the verb may be a name that is misspelled.
                called = before[-1].text if [e.kind for e in before] == [Kind.OTHER] else ""
                return mention._replace(who=None if before else self.about, called=called)
            if (
                told[-1].says is Says.LED
                and mention.is_doubted_play
                and not mention.when.after_that
            ):
                return mention  # as in "Ben led a heart, got cut"
            return mention._replace(who=told[-1].who, called=told[-1].called)
        if term.kind is Kind.PLAYER:
            return mention._replace(who=term.who)
        word = fold(term.text).removesuffix("s")  # "shes" is typed for "she's"
        if term.kind is Kind.PRONOUN and (who := self._antecedent(mention, word)):
            self.pronoun = word
            return mention._replace(who=who)
        return mention._replace(called=term.text)

    def _antecedent(self, mention: Mention, pronoun: str) -> Who | None:
        """The player that "she" or "he" must stand for, if only one can be meant."""
        named = {term.who for term in self._having(Kind.PLAYER)}
        possessive = any("'s" in term.text[1:] for term in self._having(Kind.FILLER))
        if possessive or self.pronoun not in ("", pronoun):
            return None
        if any(fold(each.called) == pronoun for each in self.mentions):
            return None
        if not named:
            return None if mention.is_doubted_play else self.about
        told = [each for each in self.mentions if each.who in named]
        if len(named) > 1 or not told:
            return None
        return None if self._may_be_somebody_else(mention, told) else told[-1].who

    def _may_be_somebody_else(self, mention: Mention, told: Sequence[Mention]) -> bool:
        """Whether a pronoun's clause may bring a new player into the story."""
        has_a_play = any(each.says is Says.DID_NOT_FOLLOW for each in told)
        if mention.is_doubted_play and has_a_play:
            return True
        if not (mention.is_doubted_play or mention.says is Says.PLAYED):
            return False
        # In "Ben led a heart and she cut it", she is not Ben. "Played" may tell of a lead too.
        last, when = self.mentions[-1], mention.when
        may_be_its_lead = last.says is Says.LED or (last.says is Says.PLAYED and not has_a_play)
        is_long_before = last.when != When() and (when.earlier or bool(when.books_ago))
        return may_be_its_lead and not (self.clause.link or when.before_that or is_long_before)

    def _join_to_lead(self) -> None:
        """If the last two clauses are a lead and a play to it, give the play the suit led."""
        if len(self.mentions) < 2 or self.clause.link:
            return
        joints = [fold(each.text) for each in self.clause.joints]
        looks_back = joints == ["when"] and self.mentions[-1].says is Says.LED
        lead_at, play_at = (-1, -2) if looks_back else (-2, -1)
        lead, play = self.mentions[lead_at], self.mentions[play_at]
        suit = self.deck.suit_of[lead.card]
        if lead.says is Says.LED and suit is not None:
            # A lead that ends a sentence, or that is told for its own time, may stand alone.
            may_stand_alone = "." in joints or lead.when.after_that or lead.when.before_that
            if may_stand_alone and play.says is Says.PLAYED:
                lead = lead._replace(outright=False)
            self.mentions[play_at] = self._answering(play, lead, suit, looks_back)

    def _join_to_trailing_leads(self) -> None:
        """In "Ben played a heart, clubs were led", the lead may be told after its play."""
        for index, lead in enumerate(self.mentions[1:], 1):
            suit, after = self.deck.suit_of[lead.card], self.mentions[index + 1 : index + 2]
            is_answered = any(each.is_doubted_play or each.says is Says.PLAYED for each in after)
            is_passive = lead.says is Says.LED and not (lead.who or lead.called)
            if is_passive and suit is not None and not is_answered:
                play, hint = self.mentions[index - 1], lead._replace(outright=False)
                self.mentions[index - 1] = self._answering(play, hint, suit, looks_back=True)

    def _answering(self, play: Mention, lead: Mention, suit: Suit, looks_back: bool) -> Mention:
        is_a_play = play.is_doubted_play or play.says is Says.PLAYED
        if not is_a_play or (lead.who is not None and play.who == lead.who):
            return play
        # A play with a time of its own may belong to another book than the lead.
        in_one_book = looks_back or play.when._replace(just=False) in (When(), lead.when)
        outright = play.outright and lead.outright and in_one_book
        if in_one_book and play.when == When():
            play = play._replace(when=lead.when)
        played = self.deck.suit_of[play.card]
        if play.says is Says.PLAYED and played not in (None, suit):
            if not in_one_book and any(each.is_doubted_play for each in self.mentions):
                return play
            # A lead that is named only by its suit may have been a trump that shows that suit.
            outright = outright and not (lead.card >= SOME and self._has_lookalike(suit))
            return play._replace(says=Says.DID_NOT_FOLLOW, suit=suit, outright=outright)
        if play.is_doubted_play and play.suit is None and in_one_book and played is not suit:
            return play._replace(suit=suit, outright=outright)
        return play

    def _has_lookalike(self, suit: Suit) -> bool:
        return suit is not SPADES and any(printed_suit(card) is suit for card in self.deck.promoted)

    def _apply_links(self) -> None:
        """Turn "A after B" and "After A, B" into words of time on the second clause."""
        for index, clause in enumerate(self.clauses):
            if not clause.link:
                continue
            looks_ahead = index == 0 or len(clause.joints) > 1
            if index > 0 and [each.text for each in clause.joints][:-1] == [","]:
                continue  # In "A, after B, C" the link could go either way.
            second = index + 1 if looks_ahead else index
            if second < len(self.mentions):
                is_later = (clause.link != "before") == looks_ahead
                when = self.mentions[second].when
                when = (
                    when._replace(after_that=True) if is_later else when._replace(before_that=True)
                )
                self.mentions[second] = self.mentions[second]._replace(when=when)


@lru_cache(maxsize=64)  # A dialogue is replayed for each key that is previewed.
def read_telling(
    line: str, seating: Seating, about: Who | None = None, suit: Suit | None = None
) -> Telling:
    """Read a line. `about` and `suit` are those of the case in hand, for "she" and for "one"."""
    plain = " ".join(line[:LINE_LENGTH].replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split())
    return _Reader(plain, seating, about, suit).read()
