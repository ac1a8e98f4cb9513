// All that is put in a page's own world, alike in every browser of ours: it keeps count of the work that a page has begun.
// Runs before any script of the page, and adds no name to it.
(() => {
  "use strict";
  const now = performance.now.bind(performance);
  const table = () => Object.create(null);
  const [timers, frames, intervals, players] = [table(), table(), table(), table()];
  let firings = table(); // kind of timer -> times fired since the last input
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
  const unbound = (method) => Function.prototype.call.bind(method);
  const getter = (kind, name) => unbound(Object.getOwnPropertyDescriptor(kind.prototype, name).get);

  wrap(window, "setTimeout", (real, _, [callback, delay, ...rest]) => {
    const kind = `${delay} ${String(callback).slice(0, 200)}`;
    const id = real(() => {
      delete timers[id];
      firings[kind] = (firings[kind] ?? 0) + 1;
      lastChange = now();
      typeof callback === "function" ? callback.apply(window, rest) : (0, eval)(callback);
    }, delay);
    timers[id] = { delay: +delay || 0, kind };
    return id;
  });
  wrap(window, "setInterval", (real, _, args) => {
    const id = real(...args);
    intervals[id] = true;
    return id;
  });
  for (const name of ["clearTimeout", "clearInterval"]) {
    wrap(window, name, (real, _, [id]) => {
      delete timers[id];
      delete intervals[id];
      real(id);
    });
  }
  for (const kind of ["AnimationFrame", "IdleCallback"]) {
    let count = 0; // the browser's own numbers would show the frames that other worlds ask for
    wrap(window, `request${kind}`, (real, _, [callback, ...rest]) => {
      const id = ++count;
      frames[kind + id] = real((argument) => {
        delete frames[kind + id];
        lastChange = now();
        callback(argument);
      }, ...rest);
      return id;
    });
    wrap(window, `cancel${kind}`, (real, _, [id]) => {
      real(frames[kind + id] ?? 0);
      delete frames[kind + id];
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

  // Players are noted here, since one may be in no document.
  const [isPaused, known] = [getter(HTMLMediaElement, "paused"), new WeakSet()];
  let [playerCount, lastPlayed] = [0, null];
  for (const name of ["play", "load"]) {
    wrap(HTMLMediaElement.prototype, name, (real, player, args) => {
      isPaused(player); // throws unless it is a player
      if (!known.has(player)) known.add((players[playerCount++] = player));
      if (name === "play") lastPlayed = player;
      touch();
      return real.apply(player, args);
    });
  }
  const targetOf = getter(Event, "target");
  addEventListener("play", (event) => (lastPlayed = targetOf(event)), true);

  const watcher = new MutationObserver(touch);
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  watcher.observe(document, everything);
  wrap(Element.prototype, "attachShadow", (real, element, args) => {
    const root = real.apply(element, args);
    watcher.observe(root, everything);
    return root;
  });
  for (const type of ["pointerdown", "keydown", "input"]) addEventListener(type, () => (firings = { __proto__: null }), true);
  for (const type of ["scroll", "resize", "message", "animationend", "transitionend", "loadeddata", "seeked", "pause"]) addEventListener(type, touch, true);

  // The request for the next page is reported a moment after the click that causes it.
  let leftAt = -Infinity;
  navigation.addEventListener("navigate", (event) => event.destination.sameDocument || (leftAt = now()));
  let submission = null;
  addEventListener("submit", (event) => (submission = event), true);
  const [isPrevented, timeOf] = [getter(Event, "defaultPrevented"), getter(Event, "timeStamp")];
  const isLeaving = () => now() - leftAt < 250 || (submission !== null && !isPrevented(submission) && now() - timeOf(submission) < 250);

  // With loopback alone Chromium calls itself offline, and some libraries then stop fetching.
  // It is offline only once a check has said so.
  let isOnline = true;
  for (const type of ["online", "offline"]) addEventListener(type, (event) => event.isTrusted || (isOnline = type === "online"), true);
  Object.defineProperty(Navigator.prototype, "onLine", { get: () => isOnline });

  // Another world asks by an event, and is answered on a target of its own. The page must not notice, so this listener
  // is the first and lets no other run, and it uses nothing that a page can replace: no global, method or iterator.
  const [send, silence] = [unbound(EventTarget.prototype.dispatchEvent), unbound(Event.prototype.stopImmediatePropagation)];
  const [askerOf, WithTarget, WithDetail] = [getter(FocusEvent, "relatedTarget"), FocusEvent, CustomEvent];
  const isEmpty = (entries) => {
    for (const _ in entries) return false;
    return true;
  };
  function answer(question) {
    silence(question);
    const asker = askerOf(question);
    for (const index in players) send(asker, new WithTarget("player", { __proto__: null, relatedTarget: players[index] }));
    send(asker, new WithTarget("lastPlayed", { __proto__: null, relatedTarget: lastPlayed }));
    let shortestTimer = 1e12; // of those that are not polling
    for (const id in timers) {
      if (timers[id].delay < shortestTimer && !(firings[timers[id].kind] >= 2)) shortestTimer = timers[id].delay > 0 ? timers[id].delay : 0;
    }
    const isLoading = promises > 0 || isLeaving();
    const mayChange = unknowable || !(isEmpty(timers) && isEmpty(frames) && isEmpty(intervals));
    send(asker, new WithDetail("counts", { __proto__: null, detail: `[${isLoading}, ${mayChange}, ${shortestTimer}, ${changes}, ${lastChange}]` }));
  }
  performance.addEventListener("codesign-activity", answer, true);
})();
