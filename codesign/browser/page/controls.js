// Reaching and setting controls. The mouse and the keyboard themselves are Playwright's.
const controls = (() => {
  const { boxOf, contains, topmostAt } = tree;
  const { isVisible, textOf } = visibility;
  const LONGEST_MOVE_MS = 2000;

  // A switch may be drawn over its tick box, and a slider's bar and scale over its track.
  function wrapperOf(element) {
    const around = () => [...tree.ancestry(tree.parentOf(element)).take(2)].filter((each) => boxOf(each).height < 100 && fields.within([each]).length <= 1);
    if (element.type === "checkbox") return around().filter((each) => !textOf(each) && boxOf(each).width < 100).slice(0, 1);
    return !fields.isField(element) && unmarked.isSlider(element) ? around().slice(-1) : [];
  }

  // A point at which the pointer would land on the element or its label; null if something covers it everywhere.
  function aim(element) {
    const isField = fields.isField(element);
    const drawn = isField && (!isVisible(element) || fields.widgetOf(element) === "picker") ? [fields.frameAround(element)] : [];
    // A component's label passes no click on to the tick box in it.
    const isIdle = (label) => element.type === "checkbox" && !label.control && !contains(label, element);
    const labels = isField ? fields.labelsOf(element).filter((each) => isVisible(each) && !isIdle(each)) : [];
    // A wrapper that has the role may be wider than the box in it.
    const inner = isField && fields.widgetOf(element) === "picker" ? names.visible([element], "input").filter((each) => boxOf(each).width > 40) : [];
    const handles = isVisible(element) ? [...inner, element, ...drawn, ...labels, ...wrapperOf(element)] : element.matches("[role=combobox]") ? [...drawn, ...labels, element] : [...labels, element, ...drawn];
    // A field may be transparent, and lie over its own label. A component's own text is hit as the component.
    const isPart = (hit) => [element, ...handles].some((handle) => contains(handle, hit)) || (hit.shadowRoot && contains(hit, element) && hit.getRootNode() !== element.getRootNode());
    // Plain words may lie under their own cell's decoration.
    const isItsCell = (hit) => !isField && !element.matches(names.CONTROLS) && textOf(element) && tree.ancestry(element).take(4).some((cell) => cell !== document.body && contains(cell, hit) && textOf(cell) === textOf(element));
    const lands = ([x, y]) => topmostAt(x, y) && (isPart(topmostAt(x, y)) || isItsCell(topmostAt(x, y)));
    const spots = (handle) =>
      (tree.style(handle).display === "contents" ? visibility.pieces(handle).flatMap((piece) => piece.rects) : tree.rectsOf(handle)).flatMap((rect) => {
        const [left, top] = [Math.max(rect.left, 0), Math.max(rect.top, 0)];
        const [width, height] = [Math.min(rect.right, innerWidth) - left, Math.min(rect.bottom, innerHeight) - top];
        return [0.5, 0.15, 0.85].map((share) => [left + width * share, top + height * share]);
      });
    for (const handle of handles) {
      const isInView = boxOf(handle).top >= 0 && boxOf(handle).bottom <= innerHeight;
      const spot = isInView && spots(handle).find(lands);
      if (spot) return spot;
      handle.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      tree.forget();
      const scrolled = spots(handle).find(lands);
      if (scrolled) return scrolled;
    }
    return null;
  }

  // What is aimed at in mid-slide has moved on by the time that the pointer arrives.
  async function comeToRest(element) {
    const centre = () => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2].map((each) => each.toFixed(1)).join();
    };
    const deadline = performance.now() + LONGEST_MOVE_MS;
    for (let last; performance.now() < deadline; ) {
      await new Promise(requestAnimationFrame);
      const isAboutToMove = animationsIn().some((each) => each.pending);
      if (last === (last = centre()) && !isAboutToMove) return;
    }
  }

  // The same events as Playwright sends, in the agent's browser.
  const announce = (field) => {
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true, composed: type === "input" }));
  };

  // False for a picker, such as a date's, whose keystrokes are not worth imitating.
  function selectText(field) {
    field.focus();
    if (field.matches("input:is([type^=date], [type=month], [type=week], [type=time], [type=range], [type=color])")) return false;
    if (field.select) field.select();
    else if (field.isContentEditable && fields.widgetOf(field) === "picker") getSelection().selectAllChildren(field);
    return true;
  }

  function setValue(field, text) {
    field.value = text;
    announce(field);
  }

  function choose(field, index) {
    field.focus();
    field.selectedIndex = index;
    announce(field);
  }

  function attach(field, { name, mimeType, bytes }) {
    const transfer = new DataTransfer();
    const text = atob(bytes);
    const content = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    transfer.items.add(new File([content], name, { type: mimeType }));
    field.files = transfer.files;
    announce(field);
  }

  // A point by shares of its box. A slider's box is that of its track, though the role is often on its thumb.
  function spot(place, across, down) {
    const isTrack = (each) => boxOf(each).width > 3 * boxOf(place).width && boxOf(each).height < 3 * boxOf(place).height;
    const element = (place.role === "slider" && boxOf(place).width < 60 && [...tree.ancestry(place).take(3)].findLast(isTrack)) || place;
    const at = ({ left, top, width, height }) => [left + width * across, top + height * down];
    const [x, y] = at(boxOf(element));
    scrollBy({ left: x < 0 || x >= innerWidth ? x - innerWidth / 2 : 0, top: y < 0 || y >= innerHeight ? y - innerHeight / 2 : 0, behavior: "instant" });
    tree.forget();
    return at(boxOf(element));
  }

  return {
    aim, attach, choose, comeToRest, selectText, setValue, spot,
    blankSpot: popups.blankSpotNear,
    blur: (element) => element.blur(),
    // What a person cannot reach with Tab may lie in what they can.
    focus(element) {
      const stops = fields.widgetOf(element) === "slider" ? [...names.within([element]), element.parentElement] : [];
      (stops.find((each) => each?.tabIndex >= 0) ?? element).focus();
    },
    // One that always stands under its box counts as just opened.
    noteItsCalendar: (box) => [box.nextElementSibling].filter((each) => each && calendars.standingIn(each)).forEach(popups.noteShown),
    hasPopup: (field) => tree.ancestry(field).take(4).some((each) => ![null, "false"].includes(each.ariaHasPopup)),
    isOpen: (field) => field.ariaExpanded === "true",
    // As a code editor does, which draws its text itself.
    passesKeysToAnEditor: (field) => !fields.isField(field) && !!tree.focused()?.matches("textarea"),
    position: (slider) => [parseFloat(slider.ariaValueNow ?? slider.value ?? unmarked.numberIn(slider) ?? readouts.read(slider))].find(Number.isFinite),
    watchNumbers: readouts.watch,
    thumb(slider) {
      const isThumb = (each) => unmarked.isCalled(each, "thumb|handle|knob|dot|button") && boxOf(each).width < 60;
      const { left, top, width, height } = boxOf(names.visible([slider]).find(isThumb) ?? slider);
      return [left + width / 2, top + height / 2];
    },
  };
})();
