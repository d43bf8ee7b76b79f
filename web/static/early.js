// Notes the taps and keys that come before Python, for web/features/startup/browser.py to carry out.
const KEYS = __KEYS__;

function note(input, ...marked) {
  early.inputs.push(input);
  for (const element of marked) element.classList.add("held");
  if (!failed) byId("message").textContent = byId("message").dataset.noted;
}

// The last cards of a column, from the one under the pointer. Below them there are none.
function spotAt({ clientX, clientY }) {
  const element = document.elementFromPoint(clientX, clientY);
  const column = element?.closest(".column");
  const cards = [...(column?.children ?? [])];
  const row = cards.indexOf(element?.closest(".ghost"));
  return column && { column: column.dataset.column - 1, cards: row < 0 ? [] : cards.slice(row) };
}

function noteEarlyInput() {
  const whileLoading = (kind, listener) =>
    addEventListener(kind, (event) => document.body.dataset.state === "loading" && listener(event));
  let pressed;
  whileLoading("pointerdown", (event) => (pressed = event.button === 0 && spotAt(event)));
  whileLoading("pointerup", (event) => {
    const released = pressed && spotAt(event);
    if (!released) return;
    const cards = { column: pressed.column, size: pressed.cards.length, to: released.column };
    note({ ...cards, time: event.timeStamp, mouse: event.pointerType === "mouse" }, ...pressed.cards);
  });
  whileLoading("click", ({ target, timeStamp }) => {
    const button = target.closest("button");
    if (button?.dataset.suits && !document.body.dataset.python) paintOpening(Number(button.dataset.suits));
    else if (button?.dataset.action && !button.closest("dialog")) note({ action: button.dataset.action, time: timeStamp }, button);
  });
  whileLoading("keydown", ({ key, code, ctrlKey, metaKey, shiftKey, altKey, repeat, target }) => {
    const isOurs = KEYS.includes(key?.toLowerCase()) || /^\p{L}$/u.test(key) && key > "\u024f";
    const pressesButton = key === " " && target.matches("button");
    if (isOurs && !(altKey || repeat || pressesButton)) note({ key, code, control: ctrlKey || metaKey, shift: shiftKey });
  });
}
