"""Lays lessons out on the calendar. Positions are minutes on the viewer's wall clock."""

from dataclasses import dataclass
from sqlite3 import Row

from . import clock


@dataclass
class Block:
    lesson: Row
    top: int
    bottom: int
    continued: bool
    lane: int = 0
    lanes: int = 1


def minute_of(moment, zone):
    there = clock.local(moment, zone)
    return there.hour * 60 + there.minute


def blocks_on(day, zone, lessons):
    opens, closes = clock.at(day, zone), clock.at(day + clock.DAY, zone)
    blocks = []
    for lesson in lessons:
        start, end = clock.parse(lesson["starts_at"]), clock.parse(lesson["ends_at"])
        if start < closes and end > opens:
            top = minute_of(max(start, opens), zone)
            bottom = 24 * 60 if end >= closes else minute_of(end, zone)
            blocks.append(Block(lesson, top, max(bottom, top + 30), continued=start < opens))
    share_lanes(blocks)
    return blocks


def share_lanes(blocks):
    """Puts lessons that overlap side by side."""
    cluster, lane_ends = [], []
    for block in blocks:
        if all(end <= block.top for end in lane_ends):
            cluster, lane_ends = [], []
        block.lane = next((n for n, end in enumerate(lane_ends) if end <= block.top), len(lane_ends))
        lane_ends[block.lane : block.lane + 1] = [block.bottom]
        cluster.append(block)
        for each in cluster:
            each.lanes = len(lane_ends)


def hour_range(blocks):
    first = min([9, *(block.top // 60 for block in blocks)])
    last = max([18, *(-(-block.bottom // 60) for block in blocks)])
    return range(first, last)
