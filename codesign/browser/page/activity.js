// Knows whether the page can still change by itself. Runs before any script of the page.
const unwatchedFrame = requestAnimationFrame.bind(window);
const media = { started: new Set(), lastPlayed: null }; // also players that are in no document
const activity = (() => {
  const now = performance.now.bind(performance);
  const page = Math.random();
  const timers = new Map(); // id -> {delay, kind}
  const frames = new Set();
  const intervals = new Set();
  const firings = new Map(); // kind of timer -> times fired since the last input
  let promises = 0;
  let changes = 0;
  let lastChange = now();
  let unknowable = false;

  const touch = () => {
    changes += 1;
    lastChange = now();
  };
  const wrap = (owner, name, call) => {
    if (typeof owner?.[name] === "function") owner[name] = new Proxy(owner[name], { apply: call, construct: (...args) => call(args[0], args[2], args[1], true) });
  };

  wrap(window, "setTimeout", (real, _, [callback, delay, ...rest]) => {
    const kind = `${delay} ${String(callback).slice(0, 200)}`;
    const id = real(() => {
      timers.delete(id);
      firings.set(kind, (firings.get(kind) ?? 0) + 1);
      lastChange = now();
      typeof callback === "function" ? callback.apply(window, rest) : (0, eval)(callback);
    }, delay);
    timers.set(id, { delay: Number(delay) || 0, kind });
    return id;
  });
  wrap(window, "setInterval", (real, _, args) => {
    const id = real(...args);
    intervals.add(id);
    return id;
  });
  for (const name of ["clearTimeout", "clearInterval"]) {
    wrap(window, name, (real, _, [id]) => {
      timers.delete(id);
      intervals.delete(id);
      real(id);
    });
  }
  for (const kind of ["AnimationFrame", "IdleCallback"]) {
    wrap(window, `request${kind}`, (real, _, [callback, ...rest]) => {
      const id = real((argument) => {
        frames.delete(kind + id);
        lastChange = now();
        callback(argument);
      }, ...rest);
      frames.add(kind + id);
      return id;
    });
    wrap(window, `cancel${kind}`, (real, _, [id]) => {
      frames.delete(kind + id);
      real(id);
    });
  }

  const awaited = [
    [window, "createImageBitmap"],
    [window.Blob.prototype, "text", "arrayBuffer", "bytes"],
    [window.Response.prototype, "json", "text", "blob", "arrayBuffer"],
    [window.HTMLImageElement.prototype, "decode"],
    [window.Scheduler?.prototype, "postTask", "yield"],
    [window.SubtleCrypto?.prototype, "digest", "deriveKey", "deriveBits", "generateKey"],
    [window.WebAssembly, "instantiate", "instantiateStreaming", "compile"],
  ];
  const done = () => {
    promises -= 1;
    lastChange = now();
  };
  for (const [owner, ...names] of awaited) {
    for (const name of names) {
      wrap(owner, name, (real, self, args) => {
        const promise = real.apply(self, args);
        promises += 1;
        return promise.finally(done);
      });
    }
  }
  for (const name of ["readAsText", "readAsDataURL", "readAsArrayBuffer"]) {
    wrap(FileReader.prototype, name, (real, reader, args) => {
      real.apply(reader, args);
      promises += 1;
      reader.addEventListener("loadend", done, { once: true });
    });
  }

  // What these will do cannot be seen from here, so a page that uses one is always waited for in full.
  const opaque = [
    [window, "Worker", "SharedWorker", "WebSocket", "EventSource", "BroadcastChannel", "AudioContext", "open"],
    [window.IDBFactory.prototype, "open"],
    [window.CacheStorage?.prototype, "open"],
    [window.ServiceWorkerContainer?.prototype, "register"],
    [window.AbortSignal, "timeout"],
    [window.Atomics, "waitAsync"],
  ];
  for (const [owner, ...names] of opaque) {
    for (const name of names) {
      wrap(owner, name, (real, self, args, constructs) => {
        unknowable = true;
        return constructs ? Reflect.construct(real, args, self) : real.apply(self, args);
      });
    }
  }

  // A paused player that has loaded what it means to is as idle as the rest of a page.
  for (const name of ["play", "load"]) {
    wrap(HTMLMediaElement.prototype, name, (real, player, args) => {
      media.started.add(player);
      if (name === "play") media.lastPlayed = player;
      touch();
      return real.apply(player, args);
    });
  }
  const isBusy = (player) =>
    !player.paused || player.seeking || player.networkState === player.NETWORK_LOADING ||
    (player.currentSrc !== "" && !player.error && player.readyState < player.HAVE_METADATA) ||
    [...player.querySelectorAll("track")].some((track) => track.readyState === track.LOADING);

  const watcher = new MutationObserver(touch);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  watcher.observe(document, everything);
  wrap(Element.prototype, "attachShadow", (real, element, args) => {
    const root = real.apply(element, args);
    watcher.observe(root, everything);
    return root;
  });
  for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, () => firings.clear(), true);
  for (const type of ["scroll", "resize", "message", "animationend", "transitionend", "loadeddata", "seeked", "pause"]) addEventListener(type, touch, true);

  // The request for the next page is reported a moment after the click that causes it.
  let leftAt = -Infinity;
  navigation.addEventListener("navigate", (event) => event.destination.sameDocument || (leftAt = now()));
  let submission = null;
  addEventListener("submit", (event) => (submission = event), true);
  const isLeaving = () => now() - Math.max(leftAt, submission && !submission.defaultPrevented ? submission.timeStamp : -Infinity) < 250;

  // With loopback alone Chromium calls itself offline, and some libraries then stop fetching.
  Object.defineProperty(Navigator.prototype, "onLine", { get: () => true });

  // `horizonMs`: timers and animations up to this long are work in progress; longer ones are toasts and the like.
  return (horizonMs) => {
    const animations = document.getAnimations().filter((each) => each.playState === "running");
    const loading = document.readyState !== "complete" || promises > 0 || isLeaving();
    const isPolling = (timer) => (firings.get(timer.kind) ?? 0) >= 2;
    const working =
      loading ||
      [...timers.values()].some((timer) => timer.delay <= horizonMs && !isPolling(timer)) ||
      animations.some((each) => each.effect?.getComputedTiming().endTime <= horizonMs);
    const pending = loading || timers.size + frames.size + intervals.size + animations.length > 0;
    const players = [...media.started, ...document.querySelectorAll("video, audio")];
    if (players.some(isBusy)) touch();
    const still = !pending && !unknowable && !document.querySelector("iframe, meta[http-equiv=refresh i]");
    return {
      working,
      quiet_ms: still ? now() - lastChange : 0,
      picture: still && !players.length ? [page, changes, lastChange, scrollX, scrollY].join() : null,
    };
  };
})();
