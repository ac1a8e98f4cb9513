// Where things are, and how solid, frame by frame.
const film = (() => {
  const STEP_MS = 20;
  const MOST_STEPS = 100;
  let reel = null;

  const endOf = (animation) => animation.effect?.getComputedTiming().endTime / Math.abs(animation.playbackRate);

  // Declared animations are stepped through and put back, so that a loaded machine drops none of their frames.
  function stepThrough(animations, shoot) {
    const origins = animations.map((each) => each.currentTime);
    const length = Math.max(...animations.map((each) => endOf(each) - (each.playbackRate > 0 ? each.currentTime : 0)));
    const steps = Math.min(Math.ceil(length / STEP_MS), MOST_STEPS);
    for (let step = 0; step <= steps; step += 1) {
      const ms = (length * step) / (steps || 1);
      animations.forEach((each, index) => {
        const last = each.effect.getComputedTiming().endTime - 0.01; // at its very end, it would finish
        each.currentTime = Math.max(0.01, Math.min(origins[index] + ms * each.playbackRate, last));
      });
      shoot(ms);
    }
    animations.forEach((each, index) => (each.currentTime = origins[index]));
    return length;
  }

  function start(sample) {
    const own = (reel = { frames: [], known: new WeakSet(document.getAnimations()), coveredUntil: 0, lastChange: 0 });
    const shoot = (ms) => {
      const shots = sample();
      if (JSON.stringify(shots) !== JSON.stringify(own.frames.at(-1)?.shots)) own.lastChange = ms;
      own.frames.push({ ms, shots });
    };
    const origin = performance.now();
    const tick = () => {
      if (reel !== own) return;
      const ms = performance.now() - origin;
      const running = document.getAnimations().filter((each) => each.playState === "running" && Number.isFinite(endOf(each)));
      if (running.some((each) => !own.known.has(each))) {
        running.forEach((each) => own.known.add(each));
        own.frames = own.frames.filter((frame) => frame.ms < ms);
        own.coveredUntil = ms + stepThrough(running, (later) => shoot(ms + later));
      } else if (!running.length || ms > own.coveredUntil) shoot(Math.max(ms, own.coveredUntil));
      own.still = running.length ? 0 : ms - own.lastChange;
      unwatchedFrame(tick);
    };
    shoot(0);
    unwatchedFrame(tick);
  }

  function stop() {
    const frames = reel?.frames ?? [];
    reel = null;
    return frames;
  }

  return { start, stop, stillMs: () => (reel ? (reel.still ?? 0) : 1e9) };
})();
