"""The names that a task's facts.py and checks.py, and an app's pages.py, are written with."""

from codesign.browser.app import App
from codesign.browser.download import Download
from codesign.browser.draw import Draw
from codesign.browser.film import Film
from codesign.browser.listener import Moment
from codesign.browser.mailbox import Mailbox
from codesign.browser.place import Seen
from codesign.browser.playback import Playback
from codesign.browser.target import Entry, Target, Upload
from codesign.browser.values import Month, Percent, Value
from codesign.instances.studio import Camera, Studio

__all__ = [
    "App",
    "Camera",
    "Download",
    "Draw",
    "Entry",
    "Film",
    "Mailbox",
    "Moment",
    "Month",
    "Percent",
    "Playback",
    "Seen",
    "Studio",
    "Target",
    "Upload",
    "Value",
]
