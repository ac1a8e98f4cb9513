// Where things are, and how solid, frame by frame.
const film = (() => {
  const STEP_MS = 20;
  const MOST_STEPS = 100;
  let reel = null;

  const endOf = (animation) => animation.effect?.getComputedTiming().endTime;
  const isRunning = (animation) => animation.playState === "running" && Number.isFinite(endOf(animation)) && animation.playbackRate !== 0;
  const msLeft = (animation) => (animation.playbackRate > 0 ? endOf(animation) - animation.currentTime : animation.currentTime) / Math.abs(animation.playbackRate);
  const differ = (frame, other) => JSON.stringify(frame.shots) !== JSON.stringify(other.shots);

  // Declared animations are stepped through and put back, so that a loaded machine drops none of their frames.
  function stepThrough(animations, sample, fromMs) {
    const origins = animations.map((each) => each.currentTime);
    const length = Math.max(...animations.map(msLeft));
    const steps = Math.max(1, Math.min(Math.ceil(length / STEP_MS), MOST_STEPS));
    const frames = Array.from({ length: steps + 1 }, (_, step) => {
      const ms = (length * step) / steps;
      // Short of either end, where it would finish.
      animations.forEach((each, index) => (each.currentTime = Math.max(0.01, Math.min(origins[index] + ms * each.playbackRate, endOf(each) - 0.01))));
      return { ms: fromMs + ms, shots: sample() };
    });
    animations.forEach((each, index) => (each.currentTime = origins[index]));
    return frames;
  }

  function start(sample) {
    const own = (reel = { frames: [{ ms: 0, shots: sample() }], stillMs: 0 });
    const known = new WeakSet(animationsIn());
    let [ms, lastTick, lastChange] = [0, performance.now(), 0];
    let leader = null; // while frames are known ahead, the film keeps the time of the last animation to end

    function tick() {
      if (reel !== own) return;
      const [now, endMs] = [performance.now(), own.frames.at(-1).ms];
      ms = leader ? endMs - (isRunning(leader) ? msLeft(leader) : 0) : ms + now - lastTick;
      lastTick = now;
      if (leader && !isRunning(leader)) [leader, lastChange] = [null, ms];
      const running = animationsIn().filter(isRunning);
      const ahead = running.some((each) => !known.has(each)) ? stepThrough(running, sample, ms) : [];
      running.forEach((each) => known.add(each));
      if (ahead.some((frame) => differ(frame, ahead[0]))) {
        own.frames = [...own.frames.filter((frame, index) => !index || frame.ms < ms), ...ahead];
        leader = running.reduce((a, b) => (msLeft(b) > msLeft(a) ? b : a));
      } else if (!leader) {
        own.frames.push({ ms, shots: sample() });
        if (differ(...own.frames.slice(-2))) lastChange = ms;
      }
      own.stillMs = leader ? 0 : ms - lastChange;
      requestAnimationFrame(tick);
    }
    requestAnimationFrame(tick);
  }

  function stop() {
    const frames = reel?.frames ?? [];
    reel = null;
    return frames;
  }

  return { start, stop, stillMs: () => reel?.stillMs ?? 1e9 };
})();
