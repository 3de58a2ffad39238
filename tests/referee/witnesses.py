"""A truthful witness calls the referee: python -m tests.referee.witnesses [DISPUTES [FIRST]]

The witness has watched a hand from `dealer`, and answers the words of each question as they stand.
Some witnesses forget things, and say so. Each ruling is compared with what really happened, and so
is what Enter does about it.
"""

import random
import re
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path
from textwrap import wrap
from typing import NamedTuple

import tomli_w

from scorekeeper import ScorekeeperError, score
from scorekeeper.play.commands import COMMANDS
from scorekeeper.play.interview import calls
from scorekeeper.play.running import RunningDialogue
from scorekeeper.play.state import Evening, GameState, Habits
from scorekeeper.referee.deduction.findings import Proviso, Redress, Verdict
from scorekeeper.referee.stored_records import rule_on
from scorekeeper.referee.wording.ruling import short_ruling
from scorekeeper.storage.reader import parse_game

from .dealer import NAMES, PACKS, RULES_OF_PLAY, Play

SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
MOST_QUESTIONS = 30  # A call that asks more than this has hung.
NOW = 100  # later than any trick


class Event(NamedTuple):
    """One card played."""

    trick: int
    seat: int
    card: str
    suit: str
    led: str | None  # None for a lead
    hand: list  # just before it
    fault: str | None


class Wrong(Exception):
    pass


def expect(holds, otherwise):
    if not holds:
        raise Wrong(otherwise)


@contextmanager
def overheard(hearings):
    """Collect what each call to the referee found, as data."""
    hear = calls._hear

    def listening(*arguments):
        hearings.append((yield from hear(*arguments)))
        return hearings[-1]

    calls._hear = listening
    try:
        yield
    finally:
        calls._hear = hear


class Dispute:
    """A hand played up to some card, the game that it belongs to, and a witness who saw it."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.pack = pack = rng.choice(PACKS)
        self.rules = {
            k: rng.choice(each) for k, each in RULES_OF_PLAY.items() if rng.random() < 0.3
        }
        self.stage = rng.choice(("bid", "bid", "bid", "not bid", "scored"))
        self.forgets = rng.choice((0, 0, 0.25))
        self.forgot, self.transcript, self.hearings = False, [], []
        self.deal = pack.deal(rng)
        leader = 1 if self.stage == "not bid" else 0
        if self.rules.get("first_lead") == "lowest-club":
            lowest = pack.lowest_club(self.deal)
            if lowest is None:
                del self.rules["first_lead"]
            leader = next((s for s, hand in enumerate(self.deal) if lowest in hand), leader)
        self.play, self.events = Play(pack, self.deal, self.rules, leader), []
        cards = pack.tricks * pack.players
        so_far = rng.randint(1, rng.choice((2 * pack.players, cards - 1, cards - 1)))
        cheating = rng.choice((0, 0.1, 0.3))
        for _ in range(cards if self.stage == "scored" else so_far):
            self._play_a_card(rng.random() < cheating)
        self.evening = Evening(Habits(), game=GameState(Path("game.toml"), self._sheet()))

    def _play_a_card(self, cheats):
        play, suit = self.play, self.pack.suit
        hand = list(play.hands[play.seat])
        card = next(c for c in self.rng.sample(hand, len(hand)) if cheats or not play.fault(c))
        led, number = suit(play.trick[0]) if play.trick else None, len(play.tricks) + 1
        self.events.append(Event(number, play.seat, card, suit(card), led, hand, play.fault(card)))
        play.put(card)

    def _sheet(self):
        pack, house = self.pack, self.pack.settings | self.rules
        house |= {"misdeal": "no-spades long-suit"}
        document = {"players": NAMES[: pack.players], "house_rules": house}
        if sides := "".join(pack.heading).count(" vs "):
            document["sides"] = sides + 1
        elif pack.players != 4:
            house["partnerships"] = False
        hand = {"bids": " ".join(["1"] * pack.players)}
        if self.stage != "bid":
            hand["tricks"] = " ".join([str(pack.tricks), *["0"] * (pack.players - 1)])
        return score(parse_game(tomli_w.dumps(document | {"hands": [hand]})))

    def call(self, answers):
        """Hold one interview. `answers` has a line, or a function, for each pattern of prompt."""
        answers = answers | {
            "already scored": self.stage == "scored",
            "Which hand": "2" if self.stage == "not bid" else "1",
            "Penalise|What now": "",
            "Is that right": "y",
            "Throw the hand in": "n",
        }
        dialogue = RunningDialogue(lambda table: calls.call_referee(table, ""), COMMANDS)
        reply, asked = None, 0
        with overheard(self.hearings):
            while True:
                self.evening, messages, _, error = dialogue.run(reply, self.evening, False)
                self.transcript += [each.text for each in messages]
                if error:
                    raise error
                if (question := dialogue.question) is None:
                    break
                expect((asked := asked + 1) < MOST_QUESTIONS, "hang")
                line = self._answer(question, answers)
                self.transcript.append(f"{question.prompt}> {line}")
                reply = question.read(line or question.default or "")
        return self.hearings[-1].judgement

    def _answer(self, question, answers):
        found = [each for words, each in answers.items() if re.search(words, question.prompt)]
        expect(len(found) == 1, f"no one answer to {question.prompt}")
        answer = found[0](question) if callable(found[0]) else found[0]
        if not isinstance(answer, bool):
            return answer
        if self.rng.random() < self.forgets:
            self.forgot = True
            return "?"
        return "y" if answer else "n"

    def since(self, event):
        return [
            each for each in self.events if each.seat == event.seat and each.trick > event.trick
        ]

    def is_late(self, event):
        return self.stage == "scored" or self.events[-1].trick > event.trick

    def about(self, event, suits):
        """Answers about a play that is legal only if its player had none of some suits."""
        held = [s for s in map(self.pack.suit, self.play.hands[event.seat]) if s in suits]
        played = [each.suit for each in self.since(event) if each.suit in suits]
        return {
            "^Who": NAMES[event.seat],
            "first trick of the hand": event.trick == 1,
            "Look at .*'s hand": bool(held),
            "played another card since": bool(self.since(event)),
            "at what .* has played since": bool(played),
            "Of which suit": lambda question: self.rng.choice(held or played),
            "another trick been led": self.is_late(event),
        }

    def spades_before(self, trick):
        """Answers about spades being broken, by the words of the question and not by the rule."""
        spades = [each for each in self.events if each.trick < trick and each.suit == "S"]
        ways = {
            "played a spade": spades,
            "cut with a spade": [each for each in spades if each.led not in (None, "S")],
            "followed a spade lead": [each for each in spades if each.led == "S"],
            "led one from a hand of only spades": [
                e for e in spades if e.led is None and {*map(self.pack.suit, e.hand)} == {"S"}
            ],
        }
        return {"ad anybody": lambda q: any(ways[words] for words in ways if words in q.prompt)}

    def pick(self, events):
        """One of the plays, more often than not an illegal one or one of the latest."""
        pools = [events, [each for each in events if each.fault], events[-1:], events[:1]]
        return self.rng.choice(self.rng.choice([each for each in pools if each]))

    def discards(self):
        return [each for each in self.events if each.led not in (None, each.suit)]

    def spade_leads(self):
        return [each for each in self.events if each.led is None and each.suit == "S"]

    def check(self, judgement, event, guilty, decidable):
        """Compare a ruling on one play with the truth. Returns the outcome, for the count."""
        verdict, sure = judgement.verdict, not judgement.conditions
        expect({each.seat for each in judgement.violations} <= {event.seat}, "wrong player")
        if any(each.proviso is Proviso.NOT_PROMOTED for each in judgement.conditions):
            return f"{verdict}, if"
        suits = event.led or "CDH"
        holds = {
            Proviso.NONE_PLAYED_SINCE: all(each.suit not in suits for each in self.since(event)),
            Proviso.NOT_TRICK_ONE: event.trick > 1,
            Proviso.ORDER: not self.forgot,
        }
        if all(holds[each.proviso] for each in judgement.conditions):
            expect(verdict is not (Verdict.LEGAL if guilty else Verdict.ILLEGAL), "wrong verdict")
        if decidable and not self.forgot:
            expect(sure and verdict is not Verdict.UNDECIDED, "not decided")
        due = False
        for each in judgement.violations if sure else ():
            due = self.is_late(event) or each.kind not in ("revoke", "spade-lead")
            if self.forgot and each.redress is Redress.TAKE_BACK_IF_IN_TIME:
                due = False
            else:
                expect(each.redress is (Redress.PENALTY if due else Redress.TAKE_BACK), "remedy")
        self.check_penalty(event.seat, due)
        if len(judgement.violations) == 1 and sure:
            lines = [line for each in short_ruling(judgement) for line in wrap(each.text, 45)]
            expect(len(lines) <= 5, "a conviction of over five lines")
        stored = rule_on(self.hearings[-1].record, calls.Setup(judgement.timeline.record.table))
        expect(stored.verdict is verdict, "the stored record is ruled otherwise")
        return str(verdict) if sure else f"{verdict}, if"

    def check_penalty(self, seat, due):
        """Enter must have penalised the offender in the right hand if that is due, and else not."""
        given = [
            each.against.seat
            for hand in self.evening.game.sheet.game.hands
            for each in hand.penalties
        ]
        put_off = f"Type hand 2's bids first, and then: penalty {NAMES[seat]}" in self.transcript
        unbid = self.stage == "not bid"
        expect(given == ([seat] if due and not unbid else []), "wrong penalty by Enter")
        expect(put_off == (due and unbid), "wrong penalty by Enter")

    def renege(self):
        event = self.pick(self.discards())
        held = event.led in map(self.pack.suit, self.play.hands[event.seat])
        played = any(each.suit == event.led for each in self.since(event))
        shows = self.rng.choice(["3", *["1"][:played], *["2"][:held]])
        answers = {"Number": "2", "Which suit did": event.led, "What shows": shows}
        judgement = self.call(answers | self.about(event, event.led))
        return self.check(judgement, event, event.fault == "revoke", decidable=True)

    def spade_lead(self):
        event = self.pick(self.spade_leads())
        answers = {"Number": "3"} | self.about(event, "CDH") | self.spades_before(event.trick)
        any_time = self.rules.get("spade_lead") == "any-time"
        if (judgement := self.call(answers)) is None:
            warned = "trick 1 is different" in self.transcript[-1]
            expect(any_time and (warned or not event.fault), "wrongly allowed")
            return "answered"
        return self.check(judgement, event, bool(event.fault), decidable=not any_time)

    def who_wins(self):
        number = self.rng.choice((1, self.rng.randint(1, len(self.play.tricks))))
        (leader, cards), winner = self.play.tricks[number - 1], self.play.winners[number - 1]
        answers = {"Number": "1", "The cards": " ".join(cards), "first trick of the": number == 1}
        answers |= {"Who led": self.rng.choice((NAMES[leader], NAMES[leader], "?"))}
        judgement = self.call(answers | {"another trick been led": "?"})
        (trick,) = judgement.tricks
        right = trick.best == trick.cards[(winner - leader) % self.pack.players]
        expect(right or any("if this is trick 1" in each for each in self.transcript), "winner")
        faults = {each.seat for each in self.events if each.trick == number and each.fault}
        expect({each.seat for each in judgement.violations} <= faults, "wrong verdict")
        return "answered"

    def may_play(self):
        play = self.play
        hand = play.hands[play.seat]
        answers = {
            "Number": "4",
            "on the table": " ".join(play.trick),
            "your cards": " ".join(hand),
        }
        judgement = self.call(answers | self.spades_before(len(play.tricks) + 1))
        asked = judgement.timeline.record.may_play
        allowed = {
            card for card, n in zip(hand, asked, strict=True) if n in judgement.may_play.cards
        }
        legal = {card for card in hand if not play.fault(card)}
        expect(allowed <= legal if self.forgot else allowed == legal, "wrong cards")
        return "answered"

    def misdeal(self):
        seat, short = self.rng.randrange(self.pack.players), self.rng.random() < 0.3
        hand = self.deal[seat][short:]
        answers = {"Number": "5", "Whose hand": NAMES[seat], "Is that all": "y"}
        for letter, suit in SUITS.items():
            cards = [card for card in hand if self.pack.suit(card) == letter]
            answers[f"^{suit.title()}s"] = " ".join(
                c if c in self.pack.top else c[0] for c in cards
            )
        judgement, lengths = self.call(answers), Counter(map(self.pack.suit, hand))
        expect(self.was_thrown_in() == short, "remedy")
        if not short:
            grounds = not lengths["S"] or max(lengths.values()) >= 7
            expect([bool(each.grounds) for each in judgement.misdeals] == [grounds], "grounds")
        return "answered"

    def was_thrown_in(self):
        return any(each.startswith("Misdeal:") for each in self.transcript)

    def mishap(self):
        rng, tricks = self.rng, self.pack.tricks
        which = rng.choice("123456" if self.play.tricks else "12346")
        played, surplus = rng.choice((0, 2)), rng.choice((-1, 0, 1))
        late = self.stage == "scored" or bool(played)
        leader, cards = self.play.tricks[-1] if self.play.tricks else (0, [])
        self.call(
            {
                "Number": "6",
                r"Which\?": which,
                r"^Who(\?| picked| accused)": NAMES[0],
                "The cards": " ".join(cards),
                "Who led": NAMES[leader],
                "first trick of the": len(self.play.tricks) == 1,
                "How many cards": str(tricks - played + surplus),
                "How many tricks": str(played),
                "another trick been led": late,
                "before the first lead": not played,
            }
        )
        wrong_deal = not played and (which == "4" or (which == "1" and surplus))
        expect(self.was_thrown_in() == bool(wrong_deal and not self.forgot), "remedy")
        self.check_penalty(0, due=which == "3" and late and not self.forgot)
        return "answered"

    def sentence(self, event, others):
        """A play in words, with a true word of time or with none."""
        rng, now, name = self.rng, self.events[-1].trick, NAMES[event.seat]
        card = rng.choice((event.card, f"a {SUITS[event.suit]}"))
        said = f"played {card}"
        if event is self.accused:
            verbs = ["didn't follow", *(["cut"] if event.suit == "S" else [])]
            said = f"{rng.choice(verbs)} {SUITS[event.led]}s" if event.led else f"led {card}"
        ways = [said, said, f"{said} on book {event.trick}"]
        if self.stage != "scored":
            recent = [[f"just {said}", f"{said} this book"], [f"{said} last book"]]
            ago = now - event.trick
            ways += recent[ago] if ago < 2 else [f"{said} {ago} books ago"]
        if others and all(event.trick < each.trick for each in others):
            ways.append(f"{said} earlier")
        return f"{name} {rng.choice(ways)}"

    def story(self):
        """Tell a dispute in sentences, mostly latest first, and sometimes over several calls."""
        rng, clubs_first = self.rng, "first_trick" in self.rules
        self.accused = event = self.pick(self.discards() + self.early_leads())
        suits, name = event.led or "CDH", NAMES[event.seat]
        own = [each for each in self.events if each.seat == event.seat and each.suit in suits]
        plays = [event, *rng.sample(own, min(len(own), rng.randint(0, 1)))]
        times = {self.sentence(e, [o for o in plays if o is not e]): e.trick for e in plays}
        lines = sorted(times, key=times.get)
        said_apart = not event.led and len(plays) == 1 and rng.random() < 0.5
        if not (event.led or said_apart):
            lines[lines.index(next(iter(times)))] += ", but spades weren't broken"
        held = [s for s in map(self.pack.suit, self.play.hands[event.seat]) if s in suits]
        if self.stage != "scored" and (len(plays) == 1 or rng.random() < 0.5):
            lacks = f"no {' or '.join(f'{SUITS[each]}s' for each in suits)}"
            lines.append(f"{name} has {f'a {SUITS[held[0]]}' if held else lacks}")
        if rng.random() < 0.7:
            lines.reverse()
        if said_apart:
            lines.append("spades weren't broken")
        calls_made = [[line] for line in lines] if rng.random() < 0.3 else [lines]
        for typed in calls_made:
            judgement = self.tell(typed, event, plays)
            if judgement and judgement.violations:
                break
            if len(calls_made) > 1 and typed is not calls_made[-1]:
                self.call({"Number": "1", "The cards": "?"})
        if judgement is None:
            expect(self.forgot, "no ruling")
            return "undecided"
        guilty = event.fault in ("revoke", "spade-lead") or bool(event.fault and not event.led)
        if judgement.violations and judgement.violations[0].kind not in ("revoke", "spade-lead"):
            guilty = bool(event.fault)
        told_all = any(f"{name} has" in each for each in lines) or len(plays) > 1
        shown = (held and "has a" in "".join(lines)) or plays[-1].trick > event.trick
        decidable = guilty and told_all and shown and not clubs_first
        if not judgement.violations and not any(_is_of(event, judgement)):
            expect(not decidable or self.forgot, "the follow-up was not joined")
            return "undecided"
        return self.check(judgement, event, guilty, decidable)

    def early_leads(self):
        """The spade leads of which the witness can truly say that spades were not broken."""
        replay, leads = Play(self.pack, self.deal, self.rules, self.events[0].seat), []
        for each in self.events:
            if each.led is None and each.suit == "S" and not replay.broken:
                leads.append(each)
            replay.put(each.card)
        return [] if "spade_lead" in self.rules else leads

    def tell(self, typed, event, plays):
        def when(label):
            if " has " in label:
                return NOW
            return (plays[-1] if " played " in label else event).trick

        def first(question):
            if self.rng.random() < self.forgets:
                self.forgot = True
                return "?"
            return min(question.choices[:2], key=lambda each: when(each.label)).key

        waiting = iter(typed)
        return self.call(
            {
                "Number|Next fact": lambda question: next(waiting, ""),
                "Which came first": first,
                "Which stands": "Both",
                "another trick been led": self.is_late(event),
            }
        )

    def topics(self):
        topics = [self.misdeal, self.mishap]
        topics += [self.who_wins] if self.play.tricks else []
        topics += [self.may_play] if self.stage != "scored" else []
        topics += [self.spade_lead] * 3 if self.spade_leads() else []
        topics += [self.renege] * 4 + [self.story] * 6 if self.discards() else []
        return topics


def _is_of(event, judgement):
    """For each play in a ruling, whether it could be the one that is in dispute."""
    for _, trick in judgement.timeline.played():
        yield trick.led is not None and event.seat in trick.seats


def simulate(seeds):
    """Returns a count of the outcomes by topic, and what went wrong."""
    outcomes, wrongs = Counter(), []
    for seed in seeds:
        dispute = Dispute(seed)
        topic = dispute.rng.choice(dispute.topics())
        try:
            outcomes[topic.__name__, topic()] += 1
        except (Wrong, ScorekeeperError) as error:
            table = f"{dispute.stage}, {dispute.pack.players} players, {dispute.rules}"
            wrongs.append("\n  ".join([f"seed {seed}: {error} ({table})", *dispute.transcript]))
    return outcomes, wrongs


if __name__ == "__main__":
    disputes, first = [*map(int, sys.argv[1:]), *(20_000, 0)[len(sys.argv) - 1 :]]
    outcomes, wrongs = simulate(range(first, first + disputes))
    print(*wrongs[:10], sep="\n")
    for (topic, outcome), number in sorted(outcomes.items()):
        print(f"{topic:12}{outcome:16}{number:6}")
    print(f"{disputes} disputes, {len(wrongs)} wrong")
    sys.exit(bool(wrongs))
