"""An importer's letter that rations some teas, and revises itself in a postscript."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.pdfs import Letterhead, table, write_pdf

from ...trade import PRODUCTS

# Past orders and open baskets hold eight or more of each, so these two are always rationed.
ALWAYS = ("TEA-103", "TEA-112")
SOMETIMES = ("TEA-105", "TEA-113", "TEA-114", "TEA-121", "TEA-122")
PLENTIFUL = "TEA-104"


@dataclass(frozen=True)
class Facts:
    limits: dict[str, int]  # by product code, as they stand after the postscript
    printed: dict[str, int]  # as in the table
    revised: str
    lifted: str


def make_facts(rng: Random) -> Facts:
    third, lifted = rng.sample(SOMETIMES, 2)
    *numbers, superseded, withdrawn = rng.sample(range(2, 8), 5)
    limits = dict(zip((*ALWAYS, third), numbers, strict=True))
    revised = rng.choice(list(limits))
    return Facts(limits, {**limits, revised: superseded, lifted: withdrawn}, revised, lifted)


def make_attachments(facts: Facts, studio: Studio) -> None:
    rng = studio.rng
    teas = [(PRODUCTS[code].title, f"{limit} tins") for code, limit in facts.printed.items()]
    teas += [(PRODUCTS[PLENTIFUL].title, "no limit"), ("Silver Needle", f"{rng.randint(2, 7)} tins")]
    rows = [(title, f"{rng.randint(20, 45)}", f"{rng.randint(9, 18)}", limit) for title, limit in sorted(teas)]
    letter = f"""
        <p>July 7, 2025</p>
        <p>Nora Wrenfield<br>Wrenfield Tea Co.<br>12 Foundry Row, Madison, WI 53703</p>
        <h2>This year's allocations</h2>
        <p>Dear Nora,</p>
        <p>A late frost and a dry spring have left the gardens short, and we cannot fill anyone's order in full. So that
        the tea reaches as many people as it can, we ask each of our shops to sell no more in any one order than the
        last column shows. The list is the same for all of them, so pass over anything that you do not carry.</p>
        {table(("Tea", "Cases landed", "Weeks of supply", "Most in one order"), rows, numeric=(1, 2, 3))}
        <p>Everything else is in good supply, and our prices are unchanged.</p>
        <p>With thanks for your patience,<br>Imogen Thackeray</p>
        <p><b>P.S.</b> The second container was opened after this list was typed. There is plenty of
        {PRODUCTS[facts.lifted].title} after all, so sell it freely. We have also recounted the
        {PRODUCTS[facts.revised].title}: please make that {facts.limits[facts.revised]} tins in one order.</p>
    """
    letterhead = Letterhead(
        "Thackeray Leaf Imports", "40 Wharf Road, Baltimore, MD 21230 · trade@example.com", "#2f6b3c"
    )
    write_pdf(studio.path("letter.pdf"), [letter], letterhead=letterhead)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    limits: dict[str, Value] = {f"limit of {code}": f"{limit} tins" for code, limit in facts.limits.items()}
    return {"letter.pdf": {**limits, "tea that is freed": PRODUCTS[facts.lifted].title}}
