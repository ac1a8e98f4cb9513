// The audio or video in use. A player's own element is often hidden, or was never put in the document.
const playback = (() => {
  function current() {
    const loaded = [askHooks().lastPlayed, ...document.querySelectorAll("video, audio")].filter((each) => each?.currentSrc);
    return loaded.find((each) => !each.paused) ?? loaded.find((each) => each.isConnected && each.readyState) ?? loaded[0];
  }

  function read() {
    const player = current();
    if (!player?.readyState) return null;
    const { paused, ended, volume, muted } = player;
    const [position_sec, duration_sec] = [player.currentTime, Number.isFinite(player.duration) ? player.duration : 0];
    return { position_sec, duration_sec, paused, ended, rate: player.playbackRate, volume, muted, source: player.currentSrc.slice(0, 500) };
  }

  const seek = (seconds) => void (current().currentTime = seconds);

  // Kept here, because a judge on a crowded machine can miss seconds between two looks of its own.
  const STEP_MS = 50;
  let tape = null;

  function record(readText) {
    const own = (tape = { moments: [], stop: new AbortController() });
    let [text, textAt] = ["", null];
    own.note = () => {
      const [state, { changes }] = [read(), askHooks()];
      if (changes !== textAt) [text, textAt] = [readText(), changes];
      if (state) own.moments.push({ ...state, text });
    };
    function tick() {
      if (tape !== own) return;
      // These come even when timers are starved. Captured, so as to run before the app's own listeners move the player.
      for (const type of ["timeupdate", "seeking"]) current()?.addEventListener(type, own.note, { capture: true, signal: own.stop.signal });
      own.note();
      scheduler.postTask(tick, { delay: STEP_MS });
    }
    tick();
  }

  // What has been heard since the last call. The first call, and the first in a new document, starts the recording.
  function takeRecorded(readText) {
    tape ? tape.note() : record(readText);
    return tape.moments.splice(0);
  }

  function stopRecording() {
    tape?.stop.abort();
    tape = null;
  }

  return { read, seek, stopRecording, takeRecorded };
})();
