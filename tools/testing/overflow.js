// Describes the text in the open dialog, or else in the page, that is cut off, spills out of its control, or
// overlaps other text. With `wholeWords`, it also lists the words that a button breaks between two letters.
(wholeWords) => {
  const TOLERANCE = 1;
  const top = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  const lines = [];
  const faults = new Set();
  const isVisuallyHidden = (it) => it && (getComputedStyle(it).clipPath === "inset(50%)" || isVisuallyHidden(it.parentElement));
  for (let node; (node = walker.nextNode()); ) {
    const parent = node.parentElement;
    const isHidden = !parent.checkVisibility({ visibilityProperty: true }) || parent.closest("textarea, .slots");
    if (isHidden || !node.data.trim() || isVisuallyHidden(parent)) continue;
    const range = document.createRange();
    range.selectNode(node);
    const control = parent.closest("button, label, td, th, .numbers div");
    for (const box of range.getClientRects()) {
      let scroller = null;
      for (let ancestor = parent; ancestor !== document.documentElement; ancestor = ancestor.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(ancestor);
        if (overflowX === "visible" && ancestor !== control) continue;
        if (overflowY === "auto" || overflowY === "scroll") scroller ??= ancestor;
        const edge = ancestor.getBoundingClientRect();
        const horizontal = Math.max(edge.left - box.left, box.right - edge.right);
        // A line's box is taller than its letters.
        const vertical = Math.max(edge.top - box.top, box.bottom - edge.bottom) - box.height / 4;
        if (horizontal > TOLERANCE || (vertical > TOLERANCE && !scroller)) faults.add(`cut off: ${node.data}`);
      }
      lines.push({ node, box, scroller });
    }
    for (const word of wholeWords && parent.closest("button") ? node.data.matchAll(/[\p{Ll}\p{Lu}]+/gu) : []) {
      range.setStart(node, word.index + 1); // past any hyphen that a soft one has become
      range.setEnd(node, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.add(`broken: ${word[0]}`);
    }
  }
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(0, index)) {
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      const areTogether = one.node !== other.node && one.scroller === other.scroller;
      if (areTogether && across > TOLERANCE && down > one.box.height / 2) faults.add(`${one.node.data} on ${other.node.data}`);
    }
  }
  return [...faults];
}
