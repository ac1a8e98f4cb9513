"""The names that a task's facts.py, checks.py and walks.py, and an app's pages.py, are written with."""

from codesign.browser.app import App
from codesign.browser.download import Download
from codesign.browser.draw import Draw
from codesign.browser.entering import Entry, Upload
from codesign.browser.film import Film
from codesign.browser.listener import Moment
from codesign.browser.mailbox import Mailbox
from codesign.browser.playback import Playback
from codesign.browser.seen import Seen
from codesign.browser.target import Target
from codesign.browser.values import Month, Percent, Value
from codesign.instances.studio import Camera, Studio
from codesign.walks.tour import Tour
from codesign.walks.walk import Act, Pick, Walk, action, observation

__all__ = [
    "Act",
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
    "Pick",
    "Playback",
    "Seen",
    "Studio",
    "Target",
    "Tour",
    "Upload",
    "Value",
    "Walk",
    "action",
    "observation",
]
