# notices.py
# E-mail wording and iCalendar files. Began life as the nightly reminder script.

import datetime
from string import Template
from zoneinfo import ZoneInfo

from . import db

SUBJECTS = {
    "booked": "Booked: $what, $when",
    "moved": "Rescheduled: $what, $when",
    "cancelled": "Cancelled: $what, $when",
}

OPENINGS = {
    "booked": "Your lesson is booked.",
    "moved": "Your lesson has moved. It was on $was.",
    "cancelled": "Your lesson has been cancelled.",
}

LETTER = """Hello $name,

$opening

What: $what
When: $when ($city time)
Length: $minutes minutes
Reference: LL-$ref

$extra

$school"""


def to_datetime(text):
    return datetime.datetime.fromisoformat(text.replace("Z", "+00:00"))


def format_when(text, person):
    dt = to_datetime(text).astimezone(ZoneInfo(person["zone"]))
    hhmm = dt.strftime("%H:%M")
    if person["clock"] == 12:
        hhmm = dt.strftime("%I:%M %p").lstrip("0").lower()
    return dt.strftime("%A ") + str(dt.day) + dt.strftime(" %B at ") + hhmm


def describe(booking, person):
    other = booking["tutor_name"]
    if person["role"] == "staff":
        other = booking["member_name"]
    elif person["role"] == "admin":
        other = other + " and " + booking["member_name"]
    return booking["service_name"] + " with " + other


class Mailer:
    def __init__(self, booking, at=None):
        self.booking = booking
        self.at = at or db.setting("now")

    def send(self, kind, was=None, reason=""):
        for column in ("member", "tutor"):
            person = db.user(self.booking[column])
            v = self.get_values(person)
            if was:
                v["was"] = format_when(was, person)
            extra = []
            if reason:
                extra.append("Reason: " + reason)
            if column == "member":
                extra.append(self.get_small_print(kind, person))
            elif self.booking["note"] and kind != "cancelled":
                extra.append("Their note: " + self.booking["note"])
            else:
                extra.append("Your calendar is up to date.")
            v["extra"] = "\n".join(extra)
            v["opening"] = Template(OPENINGS[kind]).substitute(v)
            db.run(
                "INSERT INTO outbox (recipient, booking, queued_at, subject, body) VALUES (?, ?, ?, ?, ?)",
                person["id"],
                self.booking["id"],
                self.at,
                Template(SUBJECTS[kind]).substitute(v),
                Template(LETTER).substitute(v),
            )

    def get_values(self, person):
        b = self.booking
        v = {}
        v["name"] = person["name"]
        v["what"] = describe(b, person)
        v["when"] = format_when(b["starts_at"], person)
        v["city"] = person["zone"].split("/")[-1].replace("_", " ")
        v["minutes"] = (to_datetime(b["ends_at"]) - to_datetime(b["starts_at"])).seconds // 60
        v["ref"] = b["id"]
        v["school"] = db.setting("school_name")
        return v

    def get_small_print(self, kind, person):
        b = self.booking
        if b["credits"] == 0:
            return "There is no charge for this lesson."
        if kind == "cancelled":
            if b["status"] == "late_cancelled":
                return "As this was a late cancellation, no credits were returned."
            return "Credits returned: " + str(b["credits"]) + "."
        deadline = to_datetime(b["starts_at"]) - datetime.timedelta(hours=db.setting("free_cancel_hours"))
        if deadline < to_datetime(self.at):
            return "This lesson starts soon, so cancelling will not return your credits."
        return "You can cancel for a full refund until " + format_when(deadline.isoformat(), person) + "."


class IcsWriter:
    def __init__(self, person):
        self.person = person
        self.lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Larkline Languages//Lessons//EN"]

    def put_text(self, name, value):
        for char in "\\;,":
            value = value.replace(char, "\\" + char)
        self.lines.append(name + ":" + "\\n".join(value.splitlines()))

    def put_time(self, name, value):
        self.lines.append(name + ":" + to_datetime(value).strftime("%Y%m%dT%H%M%SZ"))

    def add(self, b):
        self.lines.append("BEGIN:VEVENT")
        self.put_text("UID", "LL-" + str(b["id"]) + "@larkline.example")
        self.put_time("DTSTAMP", db.setting("now"))
        self.put_time("DTSTART", b["starts_at"])
        self.put_time("DTEND", b["ends_at"])
        self.put_text("SEQUENCE", str(b["revision"]))
        self.put_text("SUMMARY", b["language"] + ": " + describe(b, self.person))
        if b["note"]:
            self.put_text("DESCRIPTION", b["note"])
        self.put_text("STATUS", "CANCELLED" if b["cancelled_at"] else "CONFIRMED")
        self.lines.append("END:VEVENT")

    def getvalue(self):
        # RFC 5545 folds lines at 75 octets.
        out = []
        for line in [*self.lines, "END:VCALENDAR"]:
            part = ""
            for char in line:
                if len((part + char).encode("utf-8")) > 75:
                    out.append(part)
                    part = " "
                part += char
            out.append(part)
        return "\r\n".join(out) + "\r\n"
