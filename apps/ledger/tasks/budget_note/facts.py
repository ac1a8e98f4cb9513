"""A voice note that changes three budgets and the near budget warning, among figures that were thought better of."""

from dataclasses import dataclass
from decimal import ROUND_DOWN, Decimal
from random import Random

from codesign.authoring import Percent, Studio, Value
from codesign.media.speech import Part, Pause, spoken_number, voice_note

from ...books import BUDGETS, CATEGORIES, SEED, THIS_MONTH, Books

CENT = Decimal("0.01")
DAYS_LEFT = 7  # 24 to 30 September
PERCENTAGES = (70, 72, 75, 78, 80, 82, 90, 92)

# Who can play each part; the spoken ones have a clip each. Packaging is never changed, so one row is always overspent.
# Equipment always has a safe amount, for the recheck to spend from.
RAISED = ("Clay & Glazes", "Equipment", "Shipping", "Markets & Fairs")
GIVERS = ("Equipment", "Markets & Fairs", "Marketing")
TAKERS = ("Clay & Glazes", "Shipping", "Marketing")
LEFT_ALONE = ("Packaging", "Shipping", "Marketing")
SPOKEN_FOR = ("Rent & Utilities", "Markets & Fairs", "Office & Admin")


@dataclass(frozen=True)
class Facts:
    raised: str  # the category whose budget is first_said, and then corrected
    first_said: int
    corrected: int
    giver: str  # `moved` dollars a month go from this budget to the taker's
    taker: str
    moved: int
    left_alone: str  # she thinks of raising it to decided_against, and does not
    decided_against: int
    percent: int  # a category is near budget from this share of it
    suggested_percent: int  # the accountant's, which she turns down
    spoken_for: str  # the ringed row

    @property
    def changed(self) -> dict[str, Decimal]:
        return {
            self.raised: Decimal(self.corrected).quantize(CENT),
            self.giver: BUDGETS[self.giver] - self.moved,
            self.taker: BUDGETS[self.taker] + self.moved,
        }

    @property
    def budgets(self) -> dict[str, Decimal]:
        return {**BUDGETS, **self.changed}

    @property
    def old_budgets(self) -> dict[str, Decimal]:
        return BUDGETS

    def remaining(self, category: str, books: Books = SEED) -> Decimal:
        return self.budgets[category] - books.where(month=THIS_MONTH, category=category).total

    def safe_to_spend(self, books: Books = SEED) -> dict[str, Decimal]:
        return {
            category: (max(self.remaining(category, books), Decimal(0)) / DAYS_LEFT).quantize(CENT, ROUND_DOWN)
            for category in CATEGORIES
            if category != self.spoken_for
        }


def make_facts(rng: Random) -> Facts:
    while True:
        parts = [rng.choice(each) for each in (RAISED, GIVERS, TAKERS, LEFT_ALONE, SPOKEN_FOR)]
        raised, giver, taker, left_alone, spoken_for = parts
        first_rise, rise, rise_decided_against = rng.sample(range(40, 200, 10), 3)
        percent, suggested_percent = rng.sample(PERCENTAGES, 2)
        facts = Facts(
            raised,
            first_said=int(BUDGETS[raised]) + first_rise,
            corrected=int(BUDGETS[raised]) + rise,
            giver=giver,
            taker=taker,
            moved=rng.choice((35, 45, 55, 65, 75, 95)),
            left_alone=left_alone,
            decided_against=int(BUDGETS[left_alone]) + rise_decided_against,
            percent=percent,
            suggested_percent=suggested_percent,
            spoken_for=spoken_for,
        )
        if len(set(parts)) == len(parts) and _rounding_matters(facts):
            return facts


def _rounding_matters(facts: Facts) -> bool:
    """Whether rounding to the nearest cent would get some row wrong."""
    return any(
        (facts.remaining(category) / DAYS_LEFT).quantize(CENT) > safe
        for category, safe in facts.safe_to_spend().items()
    )


def _said(category: str) -> str:
    return category.lower().replace("&", "and")


def script(facts: Facts) -> list[Part]:
    return [
        "Hi, it's me, about the budgets.",
        *(f"We've had {_said(facts.raised)} at", *spoken_number(int(BUDGETS[facts.raised])), "dollars all year."),
        *("Let's make that", *spoken_number(facts.first_said), "dollars a month."),
        Pause(0.3),
        *("Then I want to take", *spoken_number(facts.moved), f"dollars a month away from {_said(facts.giver)},"),
        f"and give it to {_said(facts.taker)}.",
        *(f"I nearly raised the {_said(facts.left_alone)} budget to", *spoken_number(facts.decided_against)),
        "dollars, but no, leave that one alone.",
        Pause(0.3),
        *("For the near budget warning, the accountant suggested", *spoken_number(facts.suggested_percent)),
        *("percent, but I want it to come on at", *spoken_number(facts.percent), "percent of the budget."),
        Pause(0.5),
        "Oh, wait, I got that first budget wrong.",
        *("It should be", *spoken_number(facts.corrected), "dollars a month."),
        "That's everything, thank you.",
    ]


def make_attachments(facts: Facts, studio: Studio) -> None:
    voice_note(studio.path("voice-note.m4a"), script(facts), studio.rng)
    with studio.camera() as camera:
        page = camera.app.open("/budgets")
        marked = camera.annotated(
            page.region("By category").text("Remaining"),
            page.row(facts.spoken_for),
            page.css(".stat:last-child", "the Remaining card"),
        )
    studio.path("budgets.png").write_bytes(marked)


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    amounts: dict[str, Value] = {"corrected budget": Decimal(facts.corrected), "amount moved": Decimal(facts.moved)}
    return {"voice-note.m4a": {**amounts, "warning percentage": Percent(facts.percent)}}
