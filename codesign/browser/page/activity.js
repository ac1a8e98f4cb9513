// Knows whether the page can still change by itself. These scripts run in a world of their own, which shares only the DOM with the page.

// What hooks.js has counted in the page's world. Where no script runs it does not answer, and nothing is known.
function askHooks() {
  const asker = new EventTarget();
  const told = { players: [], lastPlayed: null, isLoading: false, mayChange: true, shortestTimer: Infinity };
  asker.addEventListener("player", (event) => told.players.push(event.relatedTarget));
  asker.addEventListener("lastPlayed", (event) => (told.lastPlayed = event.relatedTarget));
  asker.addEventListener("counts", (event) => ([told.isLoading, told.mayChange, told.shortestTimer, told.changes, told.lastChange] = JSON.parse(event.detail)));
  performance.dispatchEvent(new FocusEvent("codesign-activity", { relatedTarget: asker }));
  return told;
}

// The document's own list leaves out those in shadow roots.
const animationsIn = (root = document) => [...root.getAnimations(), ...[...root.querySelectorAll("*")].flatMap((each) => (each.shadowRoot ? animationsIn(each.shadowRoot) : []))];

const activity = (() => {
  const page = Math.random();
  let lastBusy = 0;

  // A paused player that has loaded what it means to is as idle as the rest of a page.
  const isBusy = (player) =>
    !player.paused || player.seeking || player.networkState === player.NETWORK_LOADING ||
    (player.currentSrc !== "" && !player.error && player.readyState < player.HAVE_METADATA) ||
    [...player.querySelectorAll("track")].some((track) => track.readyState === track.LOADING);

  // `horizonMs`: timers and animations up to this long are work in progress; longer ones are toasts and the like.
  return (horizonMs) => {
    const told = askHooks();
    const animations = animationsIn().filter((each) => each.playState === "running");
    const loading = document.readyState !== "complete" || told.isLoading;
    const working = loading || told.shortestTimer <= horizonMs || animations.some((each) => each.effect?.getComputedTiming().endTime <= horizonMs);
    const players = [...told.players, ...document.querySelectorAll("video, audio")];
    if (players.some(isBusy)) lastBusy = performance.now();
    const still = !loading && !told.mayChange && !animations.length && !document.querySelector("iframe, meta[http-equiv=refresh i]");
    return {
      working,
      quiet_ms: still ? performance.now() - Math.max(told.lastChange, lastBusy) : 0,
      picture: still && !players.length ? [page, told.changes, told.lastChange, scrollX, scrollY].join() : null,
    };
  };
})();
