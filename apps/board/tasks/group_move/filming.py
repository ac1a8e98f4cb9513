"""The two recordings of the prototype."""

from io import BytesIO

from PIL import Image, ImageDraw

from codesign.authoring import Camera, Target
from codesign.media.fonts import monospace
from codesign.media.recordings import Recording

from ...pages import handle, open_board, tile

HEIGHT = 920
STRIP_PX = 56  # under the window, so that the keys cover neither the bar nor a message
DRAG_STILLS = 3
KEY_NAMES = {"Control+z": "Ctrl + Z", "Escape": "Esc"}

# Stills are wanted in the middle of a drag, which the checks' own dragging does in one go.
POINTER_EVENT = """([type, clientX, clientY]) => document.elementFromPoint(clientX, clientY)
  .dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true, pointerType: 'mouse' }))"""
HIDE_MESSAGE = "() => { document.getElementById('toast').textContent = ''; }"


class Take:
    """Does each thing in the app and adds it to the recording."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.app = open_board(camera.app, height=HEIGHT)
        self._window = camera.still()
        self.recording = Recording(self._framed(""), pointer=(900, 640)).hold(0.75)

    def click(self, place: Target, holding: str | None = None, *, then_sec: float = 0.75) -> None:
        keys = f"{holding.replace('Control', 'Ctrl')} + click" if holding else ""
        self.recording.show(self._framed(keys)).move_to(self._camera.point(place), 0.4).click(0.35)
        self._camera.run_script(HIDE_MESSAGE)
        place.click(holding=holding)
        self._cut(keys).hold(then_sec)

    def pick(self, *numbers: int, holding: str = "Control") -> None:
        for number in numbers:
            self.click(tile(self.app, number), holding)

    def press(self, *keys: str, then_sec: float = 0.85) -> None:
        for key in keys:
            name = KEY_NAMES.get(key, key.removeprefix("Arrow").capitalize())
            self.recording.show(self._framed("")).hold(0.2).show(self._framed(name)).hold(0.25)
            self._camera.run_script(HIDE_MESSAGE)
            self.app.press(key)
            self._cut(name).hold(then_sec)

    def drag(self, number: int, *, above: int, then_sec: float = 1.75) -> None:
        x, y = self._camera.point(tile(self.app, number))
        box = self._camera.box(tile(self.app, above))
        end = (box.x + box.width / 2, box.y + 12)
        self.recording.show(self._framed("")).move_to((x, y), 0.4)
        self._camera.run_script(HIDE_MESSAGE)
        self._camera.run_script(POINTER_EVENT, ["pointerdown", x, y])
        for share in ((step + 1) / DRAG_STILLS for step in range(DRAG_STILLS)):
            point = (x + (end[0] - x) * share, y + (end[1] - y) * share)
            self._camera.run_script(POINTER_EVENT, ["pointermove", *point])
            self.recording.move_to(point, 0.2, dragging=True)
            self._cut("")
        self.recording.move_to(end, 0.6, dragging=True)
        self._camera.run_script(POINTER_EVENT, ["pointerup", *end])
        self._cut("").hold(then_sec)

    def _cut(self, keys: str) -> Recording:
        self._window = self._camera.still()
        return self.recording.show(self._framed(keys))

    def _framed(self, keys: str) -> Image.Image:
        window = Image.open(BytesIO(self._window))
        frame = Image.new("RGB", (window.width, window.height + STRIP_PX), "#18181c")
        frame.paste(window)
        ImageDraw.Draw(frame).text((window.width / 2, window.height + STRIP_PX / 2), keys, "white", monospace(30), "mm")
        return frame


def film_the_mouse(camera: Camera) -> Recording:
    """The order picked is never the board's, and the card that is dragged is never the first."""
    take = Take(camera)
    take.pick(119, 116, 116)
    take.pick(130, 127, holding="Shift")
    take.drag(129, above=133)
    take.press("Control+z", then_sec=1.5)
    take.drag(136, above=131, then_sec=1.25)
    take.press("Escape")
    take.pick(135, 138, 137, 131)
    take.drag(131, above=119, then_sec=2.5)
    take.click(take.app.control("Let go"))
    return take.recording


def film_filters_and_keys(camera: Camera, key: str) -> Recording:
    camera.run_script("() => localStorage.clear()")
    camera.app.reload()
    take = Take(camera)
    take.pick(127, 133, 131)
    take.click(take.app.control("Booking"), then_sec=1.75)
    take.drag(131, above=115)
    take.click(take.app.control("Clear filters"), then_sec=1.25)
    take.click(take.app.control("Archive these"), then_sec=1)
    take.recording.move_to((900, 680), 0.3)
    handle(take.app, 124).press("Tab")  # on to its title, so that the next Tab reaches a handle
    take.press("Tab", key, key, "ArrowDown", "ArrowUp", key, "ArrowUp")
    take.press("Space", "ArrowLeft", "Escape", "Space", "ArrowLeft", "ArrowLeft", "ArrowDown", then_sec=0.7)
    take.press("Space", then_sec=1.75)
    return take.recording
