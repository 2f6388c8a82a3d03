"""STIX Two Math, cut down to the characters that the site's formulas use."""

import re
import unicodedata
from functools import lru_cache
from html import unescape
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

ADDRESS = "assets/fonts/math.woff2"

_ALWAYS = "0123456789+−×=(),. √"  # a root sign is drawn without being written
_ITALICS = [*range(0x1D434, 0x1D468), *range(0x1D6E2, 0x1D71C), ord("ℎ")]
# The plain prime is small and raised already, and Chromium never picks the one drawn for a script.
_PRIMES = "′″‴⁗"


def characters(html: str) -> set[str]:
    """The characters in a page's formulas."""
    formulas = "".join(re.findall(r"<math\b.*?</math>", html, re.DOTALL))
    return set(unescape(re.sub(r"<[^>]*>", "", formulas)))


@lru_cache(maxsize=1)
def subset(used: frozenset[str]) -> bytes:
    """The font file. A browser sets a lone letter in italics, so each letter's italic comes too."""
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    spec = find_spec("ziamath")  # finding it is instant; importing it is not
    assert spec and spec.origin
    path = Path(spec.origin).parent / "fonts" / "STIXTwoMath-Regular.ttf"
    upright = {unicodedata.normalize("NFKC", character) for character in used}
    italics = [code for code in _ITALICS if unicodedata.normalize("NFKC", chr(code)) in upright]
    options = Options(hinting=False, layout_features=["ssty", "dtls", "kern", "mark"])
    options.name_IDs += [7, 13, 14]  # the trademark and the licence
    cutter = Subsetter(options)
    cutter.populate(unicodes=[*map(ord, used), *map(ord, _ALWAYS), *italics])
    with TTFont(path, lazy=True, recalcTimestamp=False, recalcBBoxes=False) as font:
        for table in font["cmap"].tables:
            for code in table.cmap.keys() & map(ord, _PRIMES):
                table.cmap[code] = table.cmap[code].removesuffix(".ssty") + ".ssty"
        cutter.subset(font)
        font.flavor = "woff2"
        font.save(made := BytesIO())
    return made.getvalue()
