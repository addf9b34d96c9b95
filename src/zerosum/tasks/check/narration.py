"""A marked answer in words: the verdict on each part, and the arithmetic that bears it out."""

from collections.abc import Iterator
from fractions import Fraction

from zerosum.core.phrases import counted, joined
from zerosum.document.blocks import Block, Section, Text, Tone, display, listed, say, table, text
from zerosum.document.maths import Number, Relation, add, equal, subtract, times, with_decimal
from zerosum.methods.answer import value_relation
from zerosum.methods.brevity import MOST_SHOWN, brief, is_long
from zerosum.methods.position import Position, Side, named
from zerosum.tasks.check.slips import strategy_slips, value_slips
from zerosum.tasks.check.verdicts import Marking, Play, StrategyVerdict, ValueVerdict
from zerosum.tasks.showing import amount, game_section, strategy_text

_MOST_NAMED = 6
_MOST_TERMS = 8


def narrate(position: Position, value: Fraction, marking: Marking) -> Iterator[Block]:
    strategies = [
        (side, verdict) for side, verdict in zip(position.sides, (marking.row, marking.column), strict=True) if verdict
    ]
    parts: list[tuple[str, StrategyVerdict | ValueVerdict]] = [
        (f"the strategy for {side.name}", verdict) for side, verdict in strategies
    ]
    yield _headline([*parts, ("the value", marking.value)] if marking.value else parts)
    yield from game_section(position.game)
    for side, verdict in strategies:
        yield Section(f"The strategy for {side.name}", tuple(_strategy(side, verdict, value)))
    if marking.plays:
        yield Section(f"The expected {position.quantity}", tuple(_meeting(position, *marking.plays, value)))
    if marking.value:
        yield Section("The value", tuple(_value(position, marking.value, value)))


def _headline(parts: list[tuple[str, StrategyVerdict | ValueVerdict]]) -> Block:
    groups = {
        "right": [name for name, part in parts if part.optimal and not part.rounded],
        "right as rounded": [name for name, part in parts if part.rounded],
        "wrong": [name for name, part in parts if not part.optimal],
    }
    sentences = [
        f"T{joined(names)[1:]} {'are' if names[1:] else 'is'} {finding}." for finding, names in groups.items() if names
    ]
    return say(" ".join(sentences), tone=Tone.RESULT)


def _strategy(side: Side, verdict: StrategyVerdict, value: Fraction) -> Iterator[Block]:
    if len(verdict.claims) != len(side.kept):
        yield from strategy_slips(side, verdict)
        return
    given = text("The strategy ", strategy_text(side, [claim.written for claim in verdict.claims]))
    if verdict.meant:
        if verdict.rounded:
            exact = strategy_text(side, verdict.meant.strategy)
            yield say(given, " is right as rounded: the optimal strategy ", exact, " rounds to it.")
        else:
            yield say(given, " is optimal.")
        yield from _against_each_reply(side, verdict.meant, value, in_decimals=False)
        yield say(
            f"So {side.name} keeps the expected {side.position.quantity} at or {side.prefers('above', 'below')} ",
            "the value of the game, ",
            amount(side.position, value),
            ". ",
            _best_replies(side, verdict.meant),
            ".",
        )
        return
    yield say(given, " is not optimal." if verdict.played else " cannot be played.")
    yield from strategy_slips(side, verdict)
    if play := verdict.played:
        as_written = play.strategy == verdict.given
        if not as_written:
            scaled = strategy_text(side, play.strategy)
            yield say("Rounding has left its sum a little off 1, so it is scaled to ", scaled, ".")
        in_decimals = as_written and verdict.in_decimals
        yield from _against_each_reply(side, play, value, in_decimals)
        yield from _loss(side, play, value, in_decimals)


def _against_each_reply(side: Side, play: Play, value: Fraction, in_decimals: bool) -> Iterator[Block]:
    position, replies = side.position, side.opponent
    shown, which = list(replies.kept), f"each {replies.noun}"
    if len(shown) > MOST_SHOWN:
        shown = sorted(sorted(shown, key=lambda reply: side.sign * play.payoffs[reply])[:_MOST_NAMED])
        which = f"the {len(shown)} of {counted(len(replies.kept), replies.noun)} that are best for {replies.name}"
    lead = f"Its expected {position.quantity} against {which}"
    if any(map(is_long, (value, *play.strategy, *(play.payoffs[reply] for reply in shown)))):
        payoffs = (amount(position, play.payoffs[reply]) for reply in shown)
        yield say(f"{lead}:")
        yield table(["Against", *replies.labels(shown)], [f"Expected {position.quantity}", *payoffs])
        return
    yield say(f"{lead}, compared with the value of the game, ", value_relation(position, value), ":")
    yield display(
        *((f"Against {replies.label(reply)}:", _compared(side, play, reply, value, in_decimals)) for reply in shown)
    )


def _compared(side: Side, play: Play, reply: int, value: Fraction, in_decimals: bool) -> Relation:
    """The line of a proof, in decimals if the strategy was."""
    position, result = side.position, play.payoffs[reply]
    terms = [
        times(Number(chance, in_decimals), position.number(side.entry(own, reply)))
        for own, chance in enumerate(play.strategy)
        if chance
    ]
    working = [add(*terms)] if 1 < len(terms) <= _MOST_TERMS else []
    chain = equal(named("E", result), *working, Number(result, in_decimals or position.game.decimal))
    return chain if result == value else chain.then(">" if result > value else "<", position.number(value))


def _best_replies(side: Side, play: Play) -> Text:
    opponent, best = side.opponent, play.best_replies
    if len(best) == 1:
        return text(f"The best reply for {opponent.name} is {opponent.label(best[0])}")
    if len(best) == len(opponent.kept):
        return text(f"Every {opponent.noun} is a best reply for {opponent.name}")
    more = [f"{len(best) - _MOST_NAMED:,} more"] if len(best) > _MOST_NAMED else []
    names = listed(*opponent.labels(best[:_MOST_NAMED]), *more)
    return text(f"The best replies for {opponent.name} are ", names, ", or any mix of them")


def _loss(side: Side, play: Play, value: Fraction, in_decimals: bool) -> Iterator[Block]:
    position = side.position
    guarantee, loss = Number(play.guarantee, in_decimals or position.game.decimal), abs(value - play.guarantee)
    high, low = side.prefers((position.number(value), guarantee), (guarantee, position.number(value)))
    too_long = is_long(value) or is_long(play.guarantee)
    lost = Number(loss, guarantee.decimal)
    yield say(
        _best_replies(side, play),
        f". It {side.prefers('holds', 'drives')} the expected {position.quantity} {side.prefers('down', 'up')} to ",
        brief(guarantee),
        f", so against the value {side.name} loses ",
        brief(lost) if too_long else with_decimal(subtract(high, low), lost),
        " per play on average.",
    )


def _meeting(position: Position, row: Play, column: Play, value: Fraction) -> Iterator[Block]:
    """pAq, as the row strategy's payoffs weighted by the column strategy."""
    first, second = position.game.players
    played = [j for j, chance in enumerate(column.strategy) if chance]
    expected = row.against(column)
    numbers = [*(column.strategy[j] for j in played), *(row.payoffs[j] for j in played), expected]
    if len(played) > _MOST_TERMS or any(map(is_long, numbers)):
        yield say(
            f"Against each other, the two strategies give {first} ",
            f"an expected {position.quantity} of ",
            amount(position, expected),
            ".",
        )
    else:
        yield say(
            f"To play the two strategies against each other, take the expected {position.quantity} of the strategy "
            f"for {first} against each column, and weight it by the probability that {second} plays that column:"
        )
        terms = add(*(times(column.strategy[j], position.number(row.payoffs[j])) for j in played))
        yield display(with_decimal(named("E", expected), terms, position.number(expected)))
    if expected != value:
        side = "above" if expected > value else "below"
        yield say(f"That is {side} the value of the game, ", amount(position, value), ".")
    elif row.guarantee != value or column.guarantee != value:
        yield say(
            "That equals the value of the game, but it does not make both strategies optimal: "
            "an optimal strategy must do as well against every reply."
        )
    else:
        yield say("That is the value of the game.")


def _value(position: Position, verdict: ValueVerdict, value: Fraction) -> Iterator[Block]:
    given, true = brief(verdict.claim.written), value_relation(position, value, shorten=True)
    if verdict.rounded:
        yield say("The value of the game is ", true, ", so ", given, " is right as rounded.")
    elif verdict.optimal:
        yield say("The value of the game is ", true, ", as given.")
    else:
        fault = "high" if verdict.claim.number > value else "low"
        yield say("The value of the game is ", true, ", so ", given, f" is too {fault}.")
        yield from value_slips(position, verdict)
