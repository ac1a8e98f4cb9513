// A slider whose markup keeps no number is read as a person reads it: by the nearest number that changes as it moves.
const readouts = (() => {
  const { boxOf } = tree;
  const watched = new WeakMap(); // by slider: the numbers before it moved, and the element that proved to show its own

  function numbersShown() {
    const texts = visibility.pieces(document.body).map(({ element }) => [element, visibility.textOf(element)]);
    const boxes = names.visible([document.body], "input").map((each) => [each, each.value]);
    const found = [...texts, ...boxes].map(([element, text]) => [element, text.match(/-?\d+(\.\d+)?/g) ?? []]);
    return new Map(found.filter(([, numbers]) => numbers.length === 1).map(([element, [number]]) => [element, Number(number)]));
  }

  function read(slider) {
    const known = watched.get(slider);
    if (!known) return undefined;
    const now = numbersShown();
    const distance = (element) => Math.abs(boxOf(element).top - boxOf(slider).top);
    const changed = [...now.keys()].filter((each) => each === known.readout || now.get(each) !== known.before.get(each));
    [known.readout] = changed.sort((a, b) => distance(a) - distance(b));
    return now.get(known.readout);
  }

  return { read, watch: (slider) => void watched.set(slider, { before: numbersShown() }) };
})();
