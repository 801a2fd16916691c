// Act on a page at random: clicks, keys, drags and settings. The same seed gives the same choices.
async ([seed, count]) => {
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = (items) => items[below(items.length)];
  const visible = (selector) =>
    [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility({ visibilityProperty: true }));
  const point = (element, type) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const place = { clientX: x + width / 2, clientY: y + height / 2 };
    element.dispatchEvent(new PointerEvent(type, { ...place, isPrimary: true, bubbles: true }));
  };
  const KEYS = "ArrowUp ArrowDown ArrowLeft ArrowRight Home End Escape r p m".split(" ");
  const anyCell = () => pick(visible("[data-row], canvas"));

  // Favour cells that make a move, or few games would get anywhere.
  const play = () => {
    const likely = [".target", ".movable", ".under-fire .unknown", "#uncover"].map(visible);
    (pick(likely.find((cells) => cells.length) ?? []) ?? anyCell())?.click();
  };
  const press = () => pick(visible("button:not([data-row], #open-file, #print, #print-proof, #full-screen), summary, input:not([type=file])")).click();
  const key = () => {
    const target = pick(visible('[tabindex="0"], summary'));
    target.focus();
    target.dispatchEvent(new KeyboardEvent(pick(["keydown", "keydown", "keyup"]), { key: pick(KEYS), bubbles: true }));
  };
  const drag = () => {
    for (const type of ["pointerdown", "pointermove", "pointerover", pick(["pointerup", "pointercancel"])]) {
      point(anyCell() ?? document.body, type);
    }
  };
  const choose = () => {
    const select = pick(visible("select"));
    if (!select) return;
    pick([...select.options].filter((option) => !option.disabled)).selected = true;
    select.dispatchEvent(new Event("change", { bubbles: true }));
  };
  const actions = [...Array(9).fill(play), ...Array(5).fill(press), key, key, key, drag, choose];
  for (let done = 0; done < count && !document.documentElement.dataset.failed; done++) {
    pick(actions)();
    await new Promise((resume) => setTimeout(resume, below(250) ? 0 : 700));
  }
}
