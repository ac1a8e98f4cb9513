"""The ways that using an app in the browser can go wrong."""


class BrowserError(Exception):
    """The browser's fault, never the app's."""


class PageFailure(Exception):
    """The page hung, crashed or would not load: the app's fault."""

    in_scene = False


class PageLost(PageFailure):
    """It hung or crashed, so nothing more can be done on this visit."""


class DownloadFailure(Exception):
    """A download began, and gave no file that can be read."""
