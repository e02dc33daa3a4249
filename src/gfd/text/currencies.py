"""Recognise currencies by sign, ISO code or English name, from Babel's CLDR data.

Each function returns ISO codes, the likeliest first. A bare "$" or "kr" gives several.
"""

import re
from collections import defaultdict
from functools import lru_cache

from babel.core import Locale, get_global
from babel.numbers import get_currency_name

Codes = tuple[str, ...]

_LIKELIEST = "USD EUR GBP JPY CAD AUD CHF INR SEK NOK DKK".split()
# These codes are also words or well-known abbreviations.
_WORD_CODES = frozenset(
    """ALL TOP CUP TRY MAD PEN GEL BOB COP SOS RUB RON MOP PHP AMD BAM CVE BSD SCR SSP SVC YER CRC
    MKD ERN STN MRU KGS TND MNT DOP WST XCD ETB BTN SRD NAD GIP LSL MDL LBP SDG SLE ANG""".split()
)
# Beside a number, these are hardly ever the currency: "TOP 100", "5 ALL".
_NEVER_CODES = frozenset("ALL TOP CUP KGS SOS CVE".split())
# The last words of names that are safe without their country. "Won", "real" and "mark" are not.
_NOUNS = """dollar euro pound yen yuan franc peso rupee rupiah ruble krona krone kronor kroner
    krónur koruna dinar dirham riyal rial shekel shilling lira zloty forint baht ringgit naira rand
    hryvnia taka cedi""".split()
_OTHER_NAMES = {
    "pound sterling, pounds sterling, sterling, uk pound, quid": "GBP",
    "american dollar, united states dollar": "USD",
    "renminbi": "CNY",
    "rouble, russian rouble": "RUB",
    "korean won": "KRW",
    "reais, brazilian reais": "BRL",
    "israeli shekel": "ILS",
    "uae dirham": "AED",
    "swedish crown": "SEK",
    "norwegian crown": "NOK",
    "danish crown": "DKK",
    "czech crown": "CZK",
}
_OTHER_SIGNS = {
    "US$ $US": "USD",
    "AU$ $A": "AUD",
    "C$ CAN$ Can$": "CAD",
    "S$ SG$": "SGD",
    "RMB": "CNY",
    "zł": "PLN",
    "Kč": "CZK",
    "₽": "RUB",
    "₺": "TRY",
    "₦": "NGN",
    "฿": "THB",
    "₴": "UAH",
    "kr Kr": "SEK NOK DKK ISK",
    "¥": "JPY CNY",
    "Rs": "INR PKR LKR NPR",
}
SIGNS = "$£€¥₹₩₪₫₱₽₺₦฿₴"
_SHORT_FORM = rf"(?:[A-Z]{{1,3}}|Can)?[{SIGNS}](?:US|A)?|[A-Z]{{3}}|[Kk]r|Rs|zł|Kč"
_BEFORE = re.compile(rf"(?:(?<![^\W_])|(?=[{SIGNS}]))({_SHORT_FORM})(?:(?<=[rs])\.)?[^\S\n]?\Z")
_SHORT_FORM_AFTER = re.compile(rf"[^\S\n]?({_SHORT_FORM})(?![^\W_])")
_WORD_AFTER = re.compile(r"(?:[^\S\n]|-)?(U\.S\.|[^\W\d_]+)")
_RECENT_YEAR = 2020
_MAX_WORDS = 4
_MAX_PREFIX_LENGTH = 6


def currency_named(spelling: str) -> Codes:
    """Look up a sign, a code or a name. A code that is also a word must be in capitals."""
    short, names = _short_forms(), _names()
    name = spelling.lower().replace("u.s.", "us")
    code = () if spelling.upper() in _WORD_CODES else short.get(spelling.upper(), ())
    return short.get(spelling) or names.get(name) or names.get(name.removesuffix("s")) or code


def currency_spelling(code: str) -> str:
    """Return a spelling of a currency that is recognised after a number."""
    return get_currency_name(code, 2, "en") if code in _NEVER_CODES else code


def currency_before(text: str, position: int, is_sum: bool) -> tuple[Codes, int]:
    """Return the currency of a number that starts at `position`, and where it starts.

    `is_sum` says that the number looks like a sum of money. Without that, a code that is also a
    word does not count, so "PHP 8" and "COP 26" are not money.
    """
    match = _BEFORE.search(text, max(0, position - _MAX_PREFIX_LENGTH), position)
    if not match or match[1] in _NEVER_CODES or (match[1] in _WORD_CODES and not is_sum):
        return (), position
    if codes := _short_forms().get(match[1]):
        return codes, match.start()
    if match[1][-1] in SIGNS:  # letters that name no country, as in "FY$5"
        return _short_forms().get(match[1][-1], ()), match.end(1) - 1
    return (), position


def currency_after(text: str, position: int) -> tuple[Codes, int]:
    """Return the currency named after a number that ends at `position`, and where it ends."""
    found: tuple[Codes, int] = (), position
    short = _SHORT_FORM_AFTER.match(text, position)
    if short and short[1] not in _NEVER_CODES and short[1] in _short_forms():
        found = _short_forms()[short[1]], short.end()
    words: list[str] = []
    while len(words) < _MAX_WORDS and (word := _WORD_AFTER.match(text, position)):
        words.append(word[1].lower().replace(".", ""))
        name, position = " ".join(words), word.end()
        if codes := _names().get(name) or _names().get(name.removesuffix("s")):
            found = codes, position
        elif words[0] not in _first_words():
            break
    return found


@lru_cache(maxsize=1)
def _codes() -> list[str]:
    """Return the currencies that are legal tender somewhere, or recently were."""
    current = {
        code
        for history in get_global("territory_currencies").values()
        for code, _, ended, is_tender in history
        if is_tender and (not ended or ended[0] >= _RECENT_YEAR)
    }
    return [*_LIKELIEST, *sorted(current.difference(_LIKELIEST))]


@lru_cache(maxsize=1)
def _names() -> dict[str, Codes]:
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for code in _codes():
        for count in (1, 2):
            name = get_currency_name(code, count, "en").lower().replace("-", " ")
            noun = name.split()[-1].removesuffix("s")
            for spelling in (name, noun) if noun in _NOUNS else (name,):
                names[spelling][code] = None
    table = {name: tuple(codes) for name, codes in names.items()}
    # English writers use the Nordic spellings for one another.
    crowns = _OTHER_SIGNS["kr Kr"].split()
    table |= dict.fromkeys(("krona", "krone", "kronor", "kroner"), tuple(crowns))
    table |= {code.lower(): (code,) for code in _LIKELIEST}
    for listed, code in _OTHER_NAMES.items():
        table |= dict.fromkeys(listed.split(", "), (code,))
    return table


@lru_cache(maxsize=1)
def _first_words() -> frozenset[str]:
    return frozenset(name.split()[0] for name in _names())


@lru_cache(maxsize=1)
def _short_forms() -> dict[str, Codes]:
    signs = Locale("en").currency_symbols
    forms: dict[str, Codes] = {signs[code]: (code,) for code in _codes() if code in signs}
    forms |= {code: (code,) for code in _codes()}
    for listed, codes in _OTHER_SIGNS.items():
        forms |= dict.fromkeys(listed.split(), tuple(codes.split()))
    forms |= {f"{code}$": (code,) for code in _names()["dollar"]}
    return forms | {"$": _names()["dollar"] + _names()["peso"], "£": _names()["pound"]}
