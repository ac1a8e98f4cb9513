// The audio or video in use. A player's own element is often hidden, or was never put in the document.
const playback = (() => {
  let lastPlayed = null;
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    lastPlayed = this;
    return play.call(this);
  };
  addEventListener("play", (event) => (lastPlayed = event.target), true);

  function current() {
    const loaded = [lastPlayed, ...document.querySelectorAll("video, audio")].filter((each) => each?.currentSrc);
    return loaded.find((each) => !each.paused) ?? loaded.find((each) => each.isConnected && each.readyState) ?? loaded[0];
  }

  function read() {
    const media = current();
    if (!media?.readyState) return null;
    const { paused, ended, volume, muted } = media;
    const [position_sec, duration_sec] = [media.currentTime, Number.isFinite(media.duration) ? media.duration : 0];
    return { position_sec, duration_sec, paused, ended, rate: media.playbackRate, volume, muted, source: media.currentSrc.slice(0, 500) };
  }

  const seek = (seconds) => void (current().currentTime = seconds);

  return { read, seek };
})();
