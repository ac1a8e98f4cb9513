"""Films the reference solution as if it were a designer's prototype."""

from codesign.authoring import Camera, Target
from codesign.media.recordings import FRAME_RATE, Recording

from ...pages import fill_cart
from ...till import ITEMS, Order

MUG, OTHER_MUG, SOCKS, LANTERN = "ENM-COB", "ENM-LAG", "MTS-EMB-M", "PPL-MAR"

# Animations stand still until they are stepped, so that each frame is exact however slow the machine.
FREEZE = """() => document.head.append(Object.assign(document.createElement("style"), {
  textContent: "*, ::backdrop { animation-play-state: paused !important }",
}))"""
NEXT_FRAME = "() => new Promise(requestAnimationFrame)"
STEP = """(share) => document.getAnimations().forEach((each) => {
  if (share < 1) each.currentTime = share * each.effect.getComputedTiming().endTime;
  else each.finish();
})"""


def film(camera: Camera, *, slide_ms: int, wraps: bool) -> Recording:
    app = camera.app

    def open_the_mug() -> None:
        app.open(ITEMS[OTHER_MUG].path).control("Add to cart").is_visible()
        camera.run_script(FREEZE)

    def still() -> bytes:
        camera.run_script(NEXT_FRAME)  # by then a change has asked for its new totals, and they are waited for
        return camera.still()

    open_the_mug()
    recording = Recording(still()).hold(0.5)
    drawer, cart_link = app.dialog(), app.region("Main").control("Cart")

    def slide(key: str = "") -> None:
        frames = round(slide_ms * FRAME_RATE / 1000)
        for frame in range(1, frames + 1):
            camera.run_script(STEP, frame / frames)
            recording.show(camera.still())
            if key:
                recording.press(key, 1 / FRAME_RATE)
            else:
                recording.hold(1 / FRAME_RATE)

    def click(place: Target, then_sec: float, *, slides: bool = False) -> None:
        recording.move_to(camera.point(place.is_visible()), 0.4).click(0.25)
        place.click()
        if slides:
            slide()
        recording.show(still()).hold(then_sec)

    def press(key: str, seconds: float = 0.6) -> None:
        recording.press(key, 0.25)
        app.press(key if key in ("Delete", "Enter") else f"Arrow{key}")
        recording.show(still()).press(key, seconds).hold(0.2)

    click(cart_link, 1.1, slides=True)
    click(drawer.control("Close"), 0.2, slides=True)

    fill_cart(app, Order({MUG: 1, SOCKS: 1, LANTERN: 1}, "TRAIL10"))
    open_the_mug()
    recording.fade_to(still()).hold(0.3)
    click(app.control("Add to cart"), 1.3, slides=True)
    recording.press("Esc", 0.3)
    app.press("Escape")
    slide("Esc")
    recording.show(still()).hold(0.7)
    click(app.field("Cobalt"), 0.2)
    click(app.control("Add to cart"), 1.4, slides=True)

    press("Down")
    press("Right", 1)  # the fourth mug
    press("Down")
    press("Right", 1)  # the last lantern
    press("Right")
    press("Down")
    press("Down")  # from the last line
    if wraps:
        press("Up")
    press("Left", 1)  # from a quantity of one
    press("Enter")
    press("Up")
    press("Delete", 0.8)

    click(drawer.row("Cobalt").control("Remove"), 1.1)
    click(drawer.control("Undo").nth(1), 1.1)
    recording.move_to((640, 200), 0.4).click(0.25)
    camera.run_script("() => document.elementFromPoint(640, 200).click()")
    slide()
    recording.show(still()).hold(0.3)
    click(cart_link, 1.4, slides=True)
    click(drawer.control("View cart"), 0)
    app.heading("Order summary").is_visible()
    return recording.show(still()).hold(1.2)
