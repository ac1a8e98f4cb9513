"""A drafted cancellation policy, and a voice note that amends it, refers back to it and then corrects itself."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio, Value
from codesign.media.pdfs import Letterhead, Section, table, write_pdf
from codesign.media.speech import Part, Pause, spoken_number, voice_note

from ...pages import confirm_path, log_in
from ...timetable import Lesson, utc

# Some tutor has an open time between any two of each set, so a check can tell them apart.
FULL_HOURS = (36, 48, 60, 72)
PART_HOURS = (6, 8, 12, 20)
# Maya cancelled late eleven days ago, so the draft's period and the note's disagree about her.
PASS_DAYS = ((7, 9), (14, 21, 28))


@dataclass(frozen=True)
class Facts:
    standard_hours: int  # said of tutors, and then swapped
    apology_hours: int
    chat_hours: int  # the draft's figure for standard lessons
    decided_against: int
    part_hours: int
    exam_hour: int  # on the 24-hour clock
    pass_days: int
    draft_pass_days: int


def make_facts(rng: Random) -> Facts:
    standard, apology, chat, decided_against = rng.sample(FULL_HOURS, 4)
    days, draft_days = (rng.choice(each) for each in rng.sample(PASS_DAYS, 2))
    return Facts(
        standard, apology, chat, decided_against, rng.choice(PART_HOURS), rng.randint(14, 17), days, draft_days
    )


def script(facts: Facts) -> list[Part]:
    return [
        "Hi, it's Ruth, with my changes to the cancellation policy.",
        *("For a full refund on a standard lesson, I want", *spoken_number(facts.apology_hours), "hours of notice."),
        *("For conversations, I was going to say", *spoken_number(facts.decided_against), "hours, but no."),
        "Give them the notice that the draft has for standard lessons.",
        Pause(0.3),
        "For exam practice, the part refund goes up by one credit.",
        *("And their cut off should be at", *spoken_number(facts.exam_hour - 12)),
        "in the afternoon, on the same day and the same clock as in the draft.",
        Pause(0.3),
        *("For the free pass, look back over the last", *spoken_number(facts.pass_days)),
        "days, instead of what it says there.",
        "Tutors should owe the apology credit when they cancel with less than",
        *(*spoken_number(facts.standard_hours), "hours to go."),
        Pause(0.3),
        "Now, the two fees on the second page.",
        "Scrap the one for rescheduling, it's not worth the arguments.",
        "The other one stays, but make it as many credits as that new part refund.",
        Pause(0.6),
        "Oh, wait. The very first number I gave you, and the one for tutors.",
        "I said those the wrong way round, so please swap them.",
        "Everything else in the draft stands. Thank you.",
    ]


def draft(facts: Facts) -> list[Section]:
    part = f"1 credit, with {facts.part_hours} hours of notice"
    bands = table(
        ("Lesson", "Full refund", "Failing that, a part refund"),
        (
            ("Standard lesson", f"With {facts.chat_hours} hours of notice", part),
            ("Conversation", "With 24 hours of notice", "None"),
            ("Exam practice", "Until noon, two days before<sup>2</sup>", part),
        ),
    )
    first = f"""
        <h1>Cancellation policy (draft for Ruth)</h1>
        <h2>1. When a member cancels</h2>
        <p>What comes back depends on the notice that we are given.<sup>1</sup> A member who cancels exactly on a
        deadline has met it. One who misses both deadlines gets nothing back.</p>{bands}
        <p>A cancellation is <i>late</i> if the member makes it after the deadline for a full refund.</p>
        <h2>2. The free pass</h2>
        <p>Anyone can have a bad day. A member who cancels late, and has made no other late cancellation in the last
        {facts.draft_pass_days} days, gets the whole price back without having to ask.<sup>3</sup> It is a late
        cancellation all the same, as are those made under the old rules.</p>
        <h2>3. Lessons that have been moved</h2>
        <p>Members have been pushing a lesson back and then cancelling it in good time. From now on, when a member moves
        a lesson, its refund deadlines are those of the earliest start that it has had, the new one included. A move by
        the tutor or the office wipes the slate, and the starts before it no longer count. Who may move a lesson, and
        until when, is unchanged.</p>"""
    second = """
        <h2>4. When we cancel</h2>
        <p>The member always gets the whole price back. A tutor who cancels with less than 24 hours to go<sup>1</sup>
        also owes an apology, and we add 1 credit to the member's balance. Cancellations by the office, closures among
        them, carry no apology credit.</p>
        <h2>5. Rescheduling fee</h2>
        <p>Each move by a member costs 1 credit, which is not returned if the lesson is cancelled later.</p>
        <h2>6. No-show fee</h2>
        <p>A lesson marked as a no-show costs the member a fee of 1 credit on top of its price. We take as much of the
        fee as the balance will bear and forget the rest, since nobody may be overdrawn. If the mark is corrected to
        attended, we give back whatever we took.</p>
        <h2>7. The books</h2>
        <p>In the weekly report, a tutor's credits earned are what we kept of the price of their lessons. Fees and
        apology credits are the school's affair and stay out of it.</p>"""
    first_notes = (
        "Notice is the hours that really pass before the lesson starts, less any that fall on a day when the school is "
        "closed. Go by the list of closures as it stands at the time.",
        "On the tutor's clock and calendar, so noon on Monday for a lesson on their Wednesday. Closures do not move "
        "this cut-off.",
        "The pass is never given for exam practice. Cancelling a free intro never counts as late for this purpose.",
    )
    second_note = "Plain hours to the lesson's present start, whether we are open or not. Free intros are included."
    return [Section(first, first_notes), Section(second, (second_note,))]


def make_attachments(facts: Facts, studio: Studio) -> None:
    voice_note(studio.path("voice-note.m4a"), script(facts), studio.rng)
    letterhead = Letterhead("Larkline Languages", "One-to-one lessons online", "#2a1f5c")
    write_pdf(studio.path("policy-draft.pdf"), draft(facts), letterhead=letterhead, footer="Draft of 20 March 2026")
    with studio.camera() as camera:
        page = log_in(camera.app, "maya", confirm_path(Lesson("maya", "ines", utc("04-14 14:00"))))
        studio.path("screenshot-1.png").write_bytes(camera.annotated(page.text("Credits are returned")))
        page.open("/lessons/1089/cancel")
        studio.path("screenshot-2.png").write_bytes(camera.annotated(page.text("will be returned")))


def answers(facts: Facts) -> dict[str, dict[str, Value]]:
    return {
        "voice-note.m4a": {
            "notice for standard lessons": facts.standard_hours,
            "hours for an apology": facts.apology_hours,
            "days of the free pass": facts.pass_days,
        },
        "policy-draft.pdf": {"notice for conversations": facts.chat_hours, "notice for a part": facts.part_hours},
    }
