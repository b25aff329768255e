// The text on show that is cut off, leaves its box or is broken within a word, and what it hides.
() => {
  const root = document.querySelector("dialog") ?? document.querySelector("main");
  const BOXES = "button, .chooser span, .banner, .chip, .giver, .tag, th, .dock, dialog, main";
  // Unseen on purpose; fitted by the page itself; the first of a game's words, with an ellipsis.
  const EXEMPT = ".unseen, .unlabelled legend, option, .word, .games small";
  const WORD = /(?:(?![\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}])[\p{L}\p{M}])+/gu;
  const faults = [];

  function rectangles(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    if (node.parentElement.closest(EXEMPT) || !node.data.trim()) continue;
    const holder = node.parentElement.closest(BOXES);
    const box = holder.getBoundingClientRect();
    const isInside = ({ left, right, top, bottom }) =>
      left >= Math.max(box.left, 0) - 1 &&
      right <= Math.min(box.right, innerWidth) + 1 &&
      (holder === root || (top + bottom > 2 * box.top && top + bottom < 2 * box.bottom));
    if (!rectangles(node).every(isInside)) faults.push(`overflows: ${node.data}`);
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      const tops = rectangles(node, index, index + word.length).map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > 6) faults.push(`is broken: ${word}`);
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const box of root.querySelectorAll("select, [placeholder]")) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(box);
    const text = box.placeholder ?? box.selectedOptions[0].text;
    const room = box.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    ruler.font = font;
    if (ruler.measureText(text).width > room) faults.push(`is clipped: ${text}`);
  }

  const frame = root.querySelector(".frame");
  if (frame?.getBoundingClientRect().bottom > innerHeight + 1) {
    faults.push(`pushes the board off the screen: ${frame.querySelector(".dock").innerText}`);
  }
  return faults;
}
