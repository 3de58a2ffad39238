"""A hand's stored records and cases, each in a line or two for the summary."""

from collections.abc import Iterator

from ..core.errors import ScorekeeperError
from ..game.cases import State
from ..game.model import Deal, Game
from ..referee.cases import judge_case
from ..referee.stored_records import rule_on_stored, table_for_cases
from ..referee.wording.cases import in_summary
from ..referee.wording.ruling import in_brief


def rulings_in(game: Game, deal: Deal) -> Iterator[str]:
    for text in deal.hand.records:
        checked = rule_on_stored(text, game, deal)
        if checked.judgement:
            yield from in_brief(checked.judgement)
        if checked.error:
            yield f"the record needs correcting: {checked.error.mistakes[0].text}"
    table = table_for_cases(game, deal)
    for case in deal.hand.cases:
        if case.state is State.PENALISED and deal.penalty_for(case) is None:
            case = case._replace(state=State.DECLINED)  # The table took the penalty off again.
        try:
            yield in_summary(judge_case(case, table), table)
        except ScorekeeperError as error:
            yield f"the case needs correcting: {error.mistakes[0].text}"
