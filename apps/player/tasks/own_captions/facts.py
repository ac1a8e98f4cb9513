"""Four caption files from volunteers, which between them show every habit that a check tries."""

from dataclasses import dataclass
from random import Random

from codesign.authoring import Studio

from ...catalog import Line
from .files import as_marked_utf8, as_utf16, as_windows, rolling

STARTER = """\
1
00:00:00,500 --> 00:00:03,635
{\\an8}A starter, or <i>levain</i>, is only
flour, water and time.

2
00:00:04,135 --> 00:00:05,900
<font color="#ffff00">Grams of each, every morning:</font>
3
00:00:05,900 --> 00:00:06,921
50
\x20
4
0:00:08.000 --> 0:00:10.821  X1:40 X2:600 Y1:20 Y2:50
Keep it warm, < 30° but > 20°, like the café’s kitchen.

5
00:00:11,321 --> 00:00:12,300
Mark the level.

6
00:00:12,300 --> 00:00:13,388
Mark the level.

7
00:00:15,000 --> 00:00:17,635
<B>Ready</B> when it doubles. Hours to wait:
6"""

MOON = """\
1
00:00:00,500 --> 00:00:04,029
At new moon, the lit side faces away from us.

2
00:00:17,000 --> 00:00:19,972
The full moon rises as the sun goes down.

3
00:00:04,529 --> 00:00:07,258
These are the best nights for faint stars.

4
00:00:06,000 --> 00:00:10,500
♪ Gentle piano ♪

5
00:00:11,798 --> 00:00:09,000
A week later, we see half of the disc.

6
00:00:??,??? --> 00:00:15,340
Long shadows make the craters easy to find.

7
00:00:20,472 --> 00:00:22,283
The whole cycle, new --> full --> new, takes a month.

8
00:00:22,500 --> 00:00:27,000
Captions by Zoë: https://volunteers.harrowfell.example/captions/reading_the_night_sky/phases_of_the_moon


"""

ROCK_POOL = """\
WEBVTT - Low Water, episode 2

STYLE
::cue(.loud) { font-weight: bold }

NOTE
Checked against the broadcast.
Ask Ben about the crab.

opening
00:00.500 --> 00:03.751 line:0 align:start
<v Ana>Today we are sitting beside
a single rock pool.</v>

00:04.251 --> 00:06.956
<v.loud Ben Okafor>Keep your shadow off the water &amp; wait.

NOTE the next one was hard to hear

shrimp-1
00:08.000 --> 00:11.483
The <c.species>shrimp</c> come out first, &lt;2&nbsp;cm long.

00:00:11.983 --> 00:00:14.723
There&#39;s a green crab &lt;whispering&gt; under the weed.
"""

TIDES = (
    Line(0.5, 3.7, "welcome to low water notes from the shore"),
    Line(3.7, 8, "spring tides have nothing to do with the season"),
    Line(8, 15, "they come when the sun and the moon pull in line"),
    Line(15, 18.2, "check the tide table before you walk out"),
    Line(18.2, 19.5, "turn back"),
    Line(19.5, 20.9, "turn back"),
)


@dataclass(frozen=True)
class Facts:
    before_speaker: str
    after_speaker: str
    step: float  # seconds
    suffix: str

    def spoken(self, speaker: str, words: str) -> str:
        return f"{self.before_speaker}{speaker}{self.after_speaker} {words}"


def make_facts(rng: Random) -> Facts:
    return Facts(
        *rng.choice((("", ":"), ("[", "]"), ("(", ")"))),
        step=rng.choice((0.1, 0.2, 0.3, 0.4)),
        suffix=rng.choice(("en", "mine", "edited", "synced", "captions", "fixed", "earshot")),
    )


def make_attachments(facts: Facts, studio: Studio) -> None:
    studio.path("starter.srt").write_bytes(as_windows(STARTER))
    studio.path("moon-phases.srt").write_bytes(as_utf16(MOON))
    studio.path("rock-pool.vtt").write_bytes(as_marked_utf8(ROCK_POOL))
    studio.path("spring-tides.en.vtt").write_text(rolling(TIDES), encoding="utf-8")
