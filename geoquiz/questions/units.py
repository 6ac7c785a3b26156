"""The words that may follow a number."""

from geoquiz.maps.spelling import SMALL_WORDS, words

SIZES = {
    word: size
    for size, names in {
        1e3: "k thousand thousands mille millier milliers mil tausend",
        1e6: "million millions millon millones millionen mio mn",
        1e9: "billion billions bn milliard milliards milliarde milliarden millardo millardos mrd",
        1e12: "trillion trillions billon billones billionen",
    }.items()
    for word in names.split()
}
SYMBOLS = {
    name: symbol
    for symbol, names in {
        "m": "metre, metres, meter, meters, metern, metro, metros",
        "km": "kms, kilometre, kilometres, kilometer, kilometers, kilometern,"
        " kilometro, kilometros",
        "ft": "foot, feet, pied, pieds, pies, fuss",
        "mi": "mile, miles, millas, meilen",
        "km2": "sq km, square km, square kilometres, square kilometers, km carres,"
        " kilometres carres, kilometros cuadrados, quadratkilometer, qkm",
        "%": "percent, per cent, pour cent, pourcent, por ciento, prozent",
    }.items()
    for name in (symbol, *names.split(", "))
}
METRES = {"m": 1, "km": 1000, "ft": 0.3048, "mi": 1609.344}

# With one of these it is no longer that number: "two and a half", "5 or six".
ARITHMETIC = frozenset(
    "and et y und or ou o oder to plus half demi demie medio media halb quarter quart third thirds"
    " tiers hundred cent cents cien hundert".split()
)
# These say which number is meant, so that neither side may leave them out: 500 BC, 30° E.
BINDING = frozenset(
    "bc bce av avant ac a v vor n s e w o north south east west nord sud est ouest ost norte sur"
    " este oeste january february march april may june july august september october november"
    " december janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre"
    " enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
    " januar februar marz juni juli oktober dezember".split()
)


def unit_of(said: list[str]) -> str:
    """Returns its symbol if it has one, and otherwise its words."""
    unit = " ".join(word for word in said if word not in SMALL_WORDS)
    return SYMBOLS.get(unit, unit)


def is_optional(unit: str) -> bool:
    return BINDING.isdisjoint(unit.split()[:1])


def length_asked_in(prompt: str) -> str:
    """Returns the unit of length that a prompt names, if it names just one."""
    named = {SYMBOLS.get(word, "") for word in words(prompt) if len(word) > 1 or "(m)" in prompt}
    return min(lengths) if len(lengths := named & METRES.keys()) == 1 else ""
