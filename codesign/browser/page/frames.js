// Waiting inside the page, which saves a round trip for each look. No timer is used, since the page could count those.
const drawing = (() => {
  const MOST_FRAMES = 3; // a page that changes in every frame never rests
  const LONGEST_FRAME_MS = 1000;
  const LONGEST_WAIT_MS = 200; // then the judge looks at its own deadlines
  const delay = (ms) => scheduler.postTask(() => {}, { delay: ms });
  const nextFrame = () => Promise.race([new Promise(requestAnimationFrame), delay(LONGEST_FRAME_MS)]);
  let drawnAt = null; // the count of changes when a frame was last asked for

  // Until a frame has passed in which nothing changed. Some events wait for a frame, such as a dialog's `close`, and
  // a person cannot act between the change and its event. A new page also drops clicks until it has been drawn.
  async function catchUp({ always = false } = {}) {
    if (askHooks().changes === undefined) return; // no script runs here
    if (drawnAt === null) await nextFrame();
    for (let frame = 0; frame < MOST_FRAMES && (askHooks().changes !== drawnAt || (always && !frame)); frame++) {
      drawnAt = askHooks().changes;
      await nextFrame();
    }
  }

  // True if the page is still at work.
  async function settle(horizonMs) {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (activity(horizonMs).working) {
      if (performance.now() > deadline || askHooks().changes === undefined) return true;
      await delay(15);
    }
    await catchUp({ always: true });
    return activity(horizonMs).working;
  }

  return { catchUp, settle };
})();
