// Gives a test control of the page's time, so that it never has to sleep. Left alone, time passes as usual.
{
  const AFTER_FRAME_MS = 30; // The page draws the details of a change this long after the change itself.
  const real = {
    setTimeout: setTimeout.bind(window),
    clearTimeout: clearTimeout.bind(window),
    now: performance.now.bind(performance),
  };
  const timers = new Map(); // by id: when it is due, and what it calls
  let lastId = 0;
  let skipped = 0;
  let startDate = Date.now() - real.now();
  let pausedAt = null;
  let inputTime = 0;

  const idle = () => scheduler.postTask(() => {}, { priority: "background" });

  function fire(id) {
    const timer = timers.get(id);
    timers.delete(id);
    timer?.callback();
  }

  function schedule(id) {
    const timer = timers.get(id);
    real.clearTimeout(timer.realId);
    if (pausedAt === null) timer.realId = real.setTimeout(() => fire(id), timer.due - performance.now());
  }

  performance.now = () => (pausedAt ?? real.now()) + skipped;
  Date.now = () => Math.floor(startDate + performance.now());
  window.clearTimeout = (id) => timers.delete(id);
  window.setTimeout = (callback, delay = 0, ...rest) => {
    timers.set(++lastId, { due: performance.now() + delay, callback: () => callback(...rest) });
    schedule(lastId);
    return lastId;
  };

  // The test decides how far apart presses are, so a busy machine can neither make nor break a double tap.
  addEventListener("pointerdown", () => (inputTime += testClock.pressInterval), true);
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => inputTime });

  window.testClock = {
    pressInterval: 1000,

    setDate(text) {
      startDate += Date.parse(text) - Date.now();
    },

    // While paused, time passes only in `advance`.
    setPaused(paused) {
      if (pausedAt !== null) skipped -= real.now() - pausedAt;
      pausedAt = paused ? real.now() : null;
      for (const id of timers.keys()) schedule(id);
    },

    // Fires each timer that is due within that time, in order, and lets the page respond to each.
    async advance(milliseconds) {
      const end = performance.now() + milliseconds;
      for (;;) {
        await idle();
        const [id, { due }] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [0, { due: Infinity }];
        skipped += Math.max(Math.min(due, end) - performance.now(), 0);
        if (due > end) break;
        fire(id);
      }
      for (const id of timers.keys()) schedule(id);
    },

    // Resolves once the page has drawn every change so far, and has fitted the cards to the table.
    async drawn() {
      await this.advance(AFTER_FRAME_MS);
      await new Promise(requestAnimationFrame);
      await idle();
    },
  };
}
