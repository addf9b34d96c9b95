"""An answer as it was written: its numbers, and how exact each one claims to be."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from numbers import Rational, Real

from zerosum.core.errors import InputError
from zerosum.document.maths import Number
from zerosum.readers.numbers import mark_shown, parse_number, ratio
from zerosum.readers.quoting import quoted

_FLOAT_DIGITS = 12

_NAME = r"[^\W\d_][*′']?"
_NAMED_WHOLE = re.compile(rf"(?:{_NAME}|value|\((?:\w+, ?)+\w+\)) ?[=≈] ?", re.IGNORECASE)
_BRACKETED = re.compile(r"[(\[{⟨<](.*)[)\]}⟩>](?:ᵀ|\^T)?")
_SEPARATORS = re.compile(r" ?; ?|,? and | ?, | ,| ")
_DECIMAL_COMMA = re.compile(r"-?[01],\d+|\d+,\d+%")
_MIXED_PERCENTAGE = re.compile(r"(?<![\d/.])([1-9]\d?) (\d\d?/\d\d?%)")


@dataclass(frozen=True)
class Claim:
    number: Fraction
    unit: Fraction = Fraction(0)
    """One in the last decimal place. Zero, for a whole number or a fraction, which is taken exactly."""

    @property
    def written(self) -> Number:
        return Number(self.number, decimal=self.unit > 0)

    def bounds(self, units: Fraction = Fraction(1, 2)) -> tuple[Fraction, Fraction]:
        """The numbers that round to this one. A half may have gone either way, as courses differ on that."""
        return self.number - units * self.unit, self.number + units * self.unit

    def fits(self, number: Fraction, units: Fraction = Fraction(1, 2)) -> bool:
        return abs(number - self.number) <= units * self.unit


def read_value(given: object) -> Claim:
    if isinstance(given, str):
        given = _without_name(" ".join(given.split())).lstrip("≈~ ")
    claim = _claim(given, "the value")
    if _is_float(given) and claim.number.denominator == 1:
        return Claim(claim.number)
    return _without_noise(claim, abs(claim.number))


def read_strategy(given: object, labels: Sequence[str], what: str) -> tuple[Claim, ...]:
    """The probabilities, however many were given. `what` names the strategy in errors."""
    if not isinstance(given, str):
        if isinstance(given, Mapping | Set | bytes) or not isinstance(given, Iterable):
            raise InputError(f'{what} must be a list of probabilities, or text such as "3/7, 4/7"')
        return _claims(list(given), what)
    text = " ".join(given.split())
    if text in labels and not text.isdigit():
        return tuple(Claim(Fraction(label == text)) for label in labels)
    if text.count("=") > 1 or re.match(r"\(?\w\d+ ?=", text):
        raise InputError(f"in {what}, leave out the names: give every probability in the table's order, as in 3/7, 4/7")
    text = _without_name(text)
    while bracketed := _BRACKETED.fullmatch(text):
        text = bracketed[1].strip()
    if ":" in text or " to " in text:
        return _odds(re.split(r":| to ", text), what)
    return _claims(_entries(text, len(labels)), what)


def _without_name(text: str) -> str:
    """`p = (3/7, 4/7)` and `v = 5/7` without their left sides."""
    named = _NAMED_WHOLE.match(text)
    return text[named.end() :] if named else text


def _entries(text: str, expected: int) -> list[str]:
    text = re.sub(r" ?/ ?", "/", text).replace(" %", "%").strip(",; ")
    # A no-break space keeps 33 1/3% in one piece.
    words = _SEPARATORS.split(_MIXED_PERCENTAGE.sub("\\1\xa0\\2", text)) if text else []
    parted = [entry for word in words for entry in word.split(",")]
    with_commas = {word for word in words if "," in word}
    decimal_commas = len(words) > 1 and "." not in text and all(map(_DECIMAL_COMMA.fullmatch, with_commas))
    # The commas of `0,0, 1` could be either kind, and only the number of strategies tells.
    if with_commas <= {"0,0", "0,1", "1,0"} and len(parted) == expected:
        return parted
    return [word.replace(",", ".") for word in words] if decimal_commas else parted


def _odds(parts: list[str], what: str) -> tuple[Claim, ...]:
    weights = [claim.number for claim in _claims(parts, what)]
    if min(weights) < 0 or not any(weights):
        raise InputError(f"in {what}, odds cannot be negative or all zero; write them as in 3:4")
    total = sum(weights)
    return tuple(Claim(weight / total) for weight in weights)


def _claims(entries: Sequence[object], what: str) -> tuple[Claim, ...]:
    if not entries:
        raise InputError(f"{what} is empty; give its probabilities, as in 3/7, 4/7")
    claims = [_claim(entry, f"entry {place} of {what}") for place, entry in enumerate(entries, 1)]
    # Floats forget trailing zeros: beside 0.25, a 0.5 was 0.50. Whole floats such as 1.0 and 0.0 are exact.
    floats = [i for i, entry in enumerate(entries) if _is_float(entry)]
    unit = min((claims[i].unit for i in floats if claims[i].number.denominator > 1), default=Fraction(0))
    for i in floats:
        claims[i] = Claim(claims[i].number, unit)
    return tuple(_without_noise(claim, Fraction(1)) for claim in claims)


def _claim(given: object, what: str) -> Claim:
    if isinstance(given, Rational) and not isinstance(given, bool):
        return Claim(Fraction(int(given.numerator), int(given.denominator)))
    text = str(given).strip()
    if not text:
        raise InputError(f"{what} is empty; give a number, such as 3/7 or 0.43")
    if text.endswith(("...", "…")):
        raise InputError(f"{what}, {quoted(text)}, trails off; write it as a fraction, or round it")
    try:
        number = parse_number(text)
    except InputError as error:
        raise InputError(f"{what}: {error}") from None
    if re.search(r"[/⁄∕÷]", unicodedata.normalize("NFKC", text)):
        return Claim(number)
    # The denominator as written: 100 for both 0.50 and 50%.
    _, scale = ratio(text, mark_shown(text) or ".")
    return Claim(number, Fraction(1, scale) if scale > 1 else Fraction(0))


def _is_float(given: object) -> bool:
    return isinstance(given, Real) and not isinstance(given, Rational)


def _without_noise(claim: Claim, size: Fraction) -> Claim:
    """A float's last digits are noise from the arithmetic that made it, so they claim nothing, even when pasted."""
    noise = size / 10**_FLOAT_DIGITS
    is_float = (
        0 < claim.unit < noise and abs(claim.number) < 2**53 and Fraction(repr(float(claim.number))) == claim.number
    )
    return Claim(claim.number, noise) if is_float else claim
