"""The ways that using an app in the browser can go wrong."""


class BrowserError(Exception):
    """The browser's fault, never the app's."""


class PageFailure(Exception):
    """The page hung, crashed or would not load: the app's fault."""

    def __init__(self, what: str, *, in_scene: bool = False) -> None:
        super().__init__(what)
        self.in_scene = in_scene
