"""Last term's register: the marks that are meant, and the shorthand that they are written in."""

from dataclasses import dataclass
from datetime import date
from random import Random

from ...timetable import PEOPLE, TUTORS, WEEK

Cell = tuple[int, int]  # row, column

MEMBERS = tuple(each for each in PEOPLE if each not in TUTORS and each != "ruth")
DAYS = tuple(date(2026, 1, 3) + WEEK * week for week in range(9))
MARKS = ("Present", "Half", "Absent", "Excused")


@dataclass(frozen=True)
class Register:
    members: tuple[str, ...]
    marks: tuple[tuple[str, ...], ...]  # by row and column; empty where there is none
    no_club: int
    runs: tuple[tuple[int, int, int], ...]  # a row, and the first and last column of its arrow
    dittos: tuple[Cell, ...]
    corrected: tuple[Cell, ...]
    swapped: tuple[Cell, Cell]

    @property
    def sessions(self) -> list[date]:
        return [day for column, day in enumerate(DAYS) if column != self.no_club]

    def marks_of(self, member: str) -> list[str]:
        return [mark for column, mark in enumerate(self.marks[self.members.index(member)]) if column != self.no_club]


def draw_register(rng: Random) -> Register:
    rows, no_club = range(len(MEMBERS)), rng.choice((2, 3, 5, 6))
    columns = [column for column in range(len(DAYS)) if column != no_club]
    marks = [rng.choices(MARKS, (8, 5, 4, 2), k=len(DAYS)) for _ in rows]
    free = {(row, column) for row in rows for column in columns}  # no cell takes part in two kinds of shorthand

    runs = []
    for row in rng.sample(rows, 4):
        length = rng.randint(3, 4)
        first = rng.choice([each for each in columns if all(each + step in columns for step in range(length))])
        marks[row][first : first + length] = [marks[row][first]] * length
        free -= {(row, first + step) for step in range(length)}
        runs.append((row, first, first + length - 1))

    column = rng.choice(columns)
    one, other = rng.sample([row for row in rows if (row, column) in free], 2)
    marks[one][column], marks[other][column] = rng.sample(MARKS, 2)
    swapped = ((one, column), (other, column))
    free -= set(swapped)

    dittos = sorted(rng.sample([(row, column) for row, column in sorted(free) if (row - 1, column) in free], 14))
    for row, column in dittos:
        marks[row][column] = marks[row - 1][column]
    free -= set(dittos)
    blanks = rng.sample([(row, column) for row, column in sorted(free) if (row + 1, column) not in dittos], 4)
    for row, column in blanks:
        marks[row][column] = ""
    corrected = rng.sample(sorted(free - set(blanks)), 7)
    members = tuple(rng.sample(MEMBERS, len(MEMBERS)))
    return Register(members, tuple(map(tuple, marks)), no_club, tuple(runs), tuple(dittos), tuple(corrected), swapped)
