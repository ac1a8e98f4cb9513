"""The designer's mock-up, as HTML for the reference's style sheet. The pen finds its places by their `data-pen`."""

from ...timetable import NOW, PEOPLE, SEED, SERVICES, TUTORS, Lesson, local, utc
from .sheet import COLUMNS, Facts, Row, Sheet, teaching_minutes

MADE_UP = SEED.plus(
    Lesson("caio", "ines", utc("03-24 09:00"), "chat", "attended"),
    Lesson("jonas", "ines", utc("03-24 15:00")),
    Lesson("bea", "ines", utc("03-24 17:00"), status="late_cancelled"),
    Lesson("wanjiru", "luc", utc("03-24 09:00"), status="no_show"),
    Lesson("arjun", "luc", utc("03-24 15:00"), "exam"),
    Lesson("bea", "luc", utc("03-24 18:00"), "chat"),
    Lesson("maya", "luc", utc("03-24 10:30"), "chat", "cancelled"),
    Lesson("tess", "mateo", utc("03-24 21:00")),
)
STATUSES = {"no_show": "No-show", "late_cancelled": "Cancelled late"}
BUTTONS = '<div class="actions"><button>Mark attended</button><button>Mark no-show</button></div>'


def page(facts: Facts) -> str:
    sheet = Sheet(facts, NOW.date(), MADE_UP)
    held = sheet.held()
    hours, minutes = divmod(teaching_minutes(held), 60)
    figures = {
        "Lessons": len(held),
        "Teaching time": f"{hours} h {minutes:02}",
        "Members": len({each.member for each in held}),
        "To mark": sum(map(_awaits_a_mark, held)),
    }
    tiles = "".join(f'<div class="card"><small>{name}</small><strong>{n}</strong></div>' for name, n in figures.items())
    return f"""
        <h1>Day sheet</h1>
        <div class="bar">
          <div class="grow"><h2>Tuesday 24 March 2026</h2><p class="quiet">London time</p></div>
          <nav class="tabs"><a>Previous day</a><a>Today</a><a>Next day</a></nav>
        </div>
        <div class="figures">{tiles}</div>
        {"".join(_card(sheet, tutor) for tutor in ("ines", "luc", "mateo"))}
        <p class="quiet"><span data-pen="foot">Nothing on: Hana (Dentist)</span></p>"""


def _awaits_a_mark(lesson: Lesson) -> bool:
    return lesson.status == "booked" and lesson.start <= NOW


def _card(sheet: Sheet, tutor: str) -> str:
    rows = [*(Row(each.start, each.end, each) for each in sheet.lessons(tutor)), *sheet.free(tutor)]
    count = len(sheet.held(tutor))
    full = '<span class="badge no_show" data-pen="full">Full</span>' * (count == int(TUTORS[tutor]["daily_limit"]))
    heads = "".join(f'<th><span data-pen="{each}">{each}</span></th>' for each in COLUMNS)
    return f"""
        <section class="card ticket sheet {TUTORS[tutor]["colour"]}">
          <header><h2>{PEOPLE[tutor].name}</h2>
            <span class="quiet" data-pen="tutor">{TUTORS[tutor]["language"]} · {count} lessons</span>{full}</header>
          <table><thead><tr>{heads}</tr></thead>
            <tbody>{"".join(_row(sheet, row) for row in sorted(rows, key=lambda row: row.start))}</tbody></table>
        </section>"""


def _row(sheet: Sheet, row: Row) -> str:
    when = f'<td class="when">{sheet.clock(row.start)} &ndash; {sheet.clock(row.end)}</td>'
    if not (lesson := row.lesson):
        pen = "free" if sheet.is_long_enough(row) else "short"
        return (
            f'<tr class="free" data-pen="{pen}">{when}<td colspan="4">Free</td><td><a href="/book">Book</a></td></tr>'
        )
    earlier = [each for each in MADE_UP.held(lesson.member) if each.tutor == lesson.tutor and each.start < lesson.start]
    new = ' <span class="badge booked" data-pen="new">New</span>' * (lesson.is_held and not earlier)
    theirs, balance = local(lesson.start, lesson.member), SEED.balance(lesson.member)
    weekday = f"{theirs:%a} " * (theirs.date() != sheet.day)
    badge = f'<span class="badge {lesson.status}">{STATUSES.get(lesson.status, lesson.status.title())}</span>'
    return f"""
        <tr class="{lesson.status}" data-pen="{lesson.status}">{when}
          <td class="who">{PEOPLE[lesson.member].name}{new}<small><em>{lesson.note}</em></small></td>
          <td>{SERVICES[lesson.service].name}</td><td>{weekday}{theirs:%H:%M}</td>
          <td class="{"low" * (balance < sheet.facts.low_under)}"><span data-pen="credits">{balance}</span></td>
          <td class="state">{BUTTONS if _awaits_a_mark(lesson) else badge}</td>
        </tr>"""
