// Drives MiniPong's frames by hand, faster than a screen would, for tests and benchmarks.
// It sees the ball and the paddle only as the canvas is told to draw them.

globalThis.bot = { frames: new Map(), requests: 0, now: 0, ball: null, paddle: null };
requestAnimationFrame = (callback) => (bot.frames.set(++bot.requests, callback), bot.requests);
cancelAnimationFrame = (request) => bot.frames.delete(request);

for (const [method, note] of Object.entries({
  clearRect: () => (bot.ball = bot.paddle = null),
  arc: (x) => (bot.ball = x),
  rect: (x) => (bot.paddle = x),
})) {
  const original = CanvasRenderingContext2D.prototype[method];
  CanvasRenderingContext2D.prototype[method] = function (...values) {
    note(...values);
    return original.apply(this, values);
  };
}

// Run frames at 60 Hz, and return how long each took. `aim` maps the ball's x to the pointer's.
bot.run = async (count, aim) => {
  const stage = document.getElementById("stage");
  const times = [];
  while (times.length < count && bot.frames.size) {
    if (aim) {
      const { left, width } = stage.getBoundingClientRect();
      const clientX = left + (aim(bot.ball) / 400) * width;
      stage.dispatchEvent(new PointerEvent("pointermove", { clientX, bubbles: true }));
    }
    const callbacks = [...bot.frames.values()];
    bot.frames.clear();
    bot.now += 1000 / 60;
    const start = performance.now();
    callbacks.forEach((callback) => callback(bot.now));
    times.push(performance.now() - start);
    if (times.length % 10 === 0) await new Promise((done) => setTimeout(done));
  }
  return times;
};
