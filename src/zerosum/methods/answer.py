"""The answer and its proof, told the same way whichever method or engine found it."""

from fractions import Fraction

from zerosum.core.certificate import Certificate
from zerosum.core.mix import Mix
from zerosum.core.numerals import rounded
from zerosum.core.phrases import counted
from zerosum.document.blocks import Block, Piece, Text, Tone, display, listed, say, table, text
from zerosum.document.maths import Number, Relation, add, equal, near, relate, times, with_decimal
from zerosum.methods.brevity import MOST_SHOWN, as_vector, brief, is_long, ranked, rough
from zerosum.methods.position import Position, Side, Strategy, named

_MOST_TERMS_SHOWN = 4


def played(mix: Mix) -> Strategy:
    total = mix.total
    return {own: Fraction(weight, total) for own, weight in sorted(mix.weights.items()) if weight}


def state_answer(certificate: Certificate, *, shorten: bool = False) -> list[Block]:
    """The value, the strategies and whom the game favours. With `shorten`, decimals stand in for long fractions."""
    position = Position.of(certificate.game)
    mixes = certificate.row, certificate.column
    blocks: list[Block] = [
        say(
            "The value of the game is ",
            value_relation(position, certificate.value, shorten=shorten),
            _as_vectors(position, certificate),
            ". ",
            _favour(position, certificate.value, shorten),
            tone=Tone.RESULT,
        )
    ]
    shortened = shorten and is_long(certificate.value)
    for side, strategy in zip(position.sides, map(played, mixes), strict=True):
        in_decimals = shorten and any(map(is_long, strategy.values()))
        shortened |= in_decimals
        blocks.extend(_strategy_blocks(side, strategy, in_decimals))
    if shortened:
        blocks.append(say("Long fractions are rounded here. The JSON format has them in full.", tone=Tone.NOTE))
    return blocks


def value_relation(position: Position, value: Fraction, *, shorten: bool = False) -> Relation:
    if shorten and is_long(value):
        return relate(named("v", value), "≈", rough(value))
    return with_decimal(named("v", value), position.number(value))


def _as_vectors(position: Position, certificate: Certificate) -> Text:
    """The strategies as one writes them in an exam, if each fits on a line."""
    if max(position.shape) > MOST_SHOWN:
        return ()
    phrases = []
    for side, mix in zip(position.sides, (certificate.row, certificate.column), strict=True):
        if (whole := as_vector([*map(Number, mix.probabilities())])) is None:
            return ()
        phrases.append(text(equal(named(side.pick("p", "q"), whole), whole), f" for {side.name}"))
    return text(", with the optimal strategies ", listed(*phrases))


def _favour(position: Position, value: Fraction, shorten: bool) -> Text:
    def amount(number: Fraction) -> Text:
        return (brief if shorten else text)(position.number(number))

    row, column = position.sides
    total = position.game.constant_sum
    lead = row.sign * (value - (total or 0) / Fraction(2))
    winner = row if lead > 0 else column
    verdict = f"The game favours {winner.name}" if lead else "The game is fair"
    if total is not None:
        shares = text(f"{row.name} expects a {position.quantity} of ", amount(value), f" and {column.name} of ")
        return text(f"{verdict}: ", shares, amount(total - value), ".")
    if not lead:
        return text(f"{verdict}: on average neither player gains.")
    return text(f"{verdict}, who gains ", amount(abs(value)), " per play on average.")


def _strategy_blocks(side: Side, strategy: Strategy, in_decimals: bool) -> list[Block]:
    def shown(chance: Fraction) -> Number:
        return rough(chance) if in_decimals else Number(chance)

    if len(strategy) == 1:
        return [say(f"{side.name} always plays {side.labels(strategy)[0]}.")]
    caption = f"Optimal strategy for {side.name}"
    chances = strategy
    if len(side.kept) <= MOST_SHOWN:
        chances = {own: strategy.get(own, Fraction(0)) for own in side.kept}
    else:
        caption += f", who plays {len(strategy):,} of {counted(len(side.kept), side.noun)}"
    if len(chances) > MOST_SHOWN:
        labelled = [(side.label(own), shown(chance)) for own, chance in chances.items()]
        return [ranked(caption, labelled, are_rough=in_decimals)]
    lines: list[list[Piece]] = [
        ["Strategy", *side.labels(chances)],
        ["Probability" + " (rounded)" * in_decimals, *map(shown, chances.values())],
    ]
    if not in_decimals:
        exact = all(rounded(chance) == chance for chance in chances.values())
        lines.append(["As a decimal" if exact else "Rounded", *map(near, chances.values())])
    return [table(*lines, caption=caption)]


def prove(certificate: Certificate) -> list[Block]:
    """What each strategy earns against every pure reply in the original game."""
    position = Position.of(certificate.game)
    value = position.number(certificate.value)
    blocks: list[Block] = []
    for side, mix in zip(position.sides, (certificate.row, certificate.column), strict=True):
        strategy = played(mix)
        blocks += [
            say(
                f"With the strategy above, {side.name} keeps the expected {position.quantity} ",
                f"at or {side.prefers('above', 'below')} ",
                value,
                f" against every {side.opponent.noun} of the original game:",
            ),
            display(
                *(
                    (f"Against {side.opponent.label(reply)}:", _compared(side, strategy, reply, value))
                    for reply in side.opponent.kept
                )
            ),
        ]
    ending = ", so neither player can do better: both strategies are optimal, and that is the value."
    return [*blocks, say("The two guarantees meet at ", value, ending)]


def _compared(side: Side, strategy: Strategy, reply: int, value: Number) -> Relation:
    chain = expectation(side, strategy, reply)
    result = side.against(strategy, reply)
    return chain if result == value.value else chain.then(">" if result > value.value else "<", value)


def expectation(side: Side, strategy: Strategy, reply: int, symbol: str = "E") -> Relation:
    """E = 3/7 × 3 + 4/7 × (−1) = 5/7: a strategy against one pure reply, with the sum shown if it is short."""
    number = side.position.number
    result = number(side.against(strategy, reply))
    terms = [times(chance, number(side.entry(own, reply))) for own, chance in strategy.items() if chance]
    working = [add(*terms)] if 1 < len(terms) <= _MOST_TERMS_SHOWN else []
    return equal(named(symbol, result), *working, result)


def summarise_proof(certificate: Certificate) -> Block:
    position = Position.of(certificate.game)
    high = position.maximiser
    return say(
        f"Proven in exact arithmetic: {high.name} keeps the expected {position.quantity} at or above ",
        named("v", certificate.value),
        f" against every {high.opponent.noun}, and {high.opponent.name} keeps it at or below ",
        value_relation(position, certificate.value, shorten=True),
        f" against every {high.noun}.",
    )


def state_uniqueness(position: Position, unique: tuple[bool, bool]) -> Block:
    sole = [side.name for side, only in zip(position.sides, unique, strict=True) if only]
    several = [side.name for side, only in zip(position.sides, unique, strict=True) if not only]
    if not several:
        return say("This is the only solution: neither player has another optimal strategy.")
    others = (
        f"{sole[0]} has no other optimal strategy, but {several[0]} has infinitely many"
        if sole
        else "each player has infinitely many optimal strategies"
    )
    return say(f"This is not the only solution: {others}. The command “optima” describes them all.")
