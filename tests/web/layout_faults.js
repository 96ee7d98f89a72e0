// List whatever overlaps, is cut off or cannot be reached, on the top sheet or else on the page.
async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const root =
    [...document.querySelectorAll("dialog[open]")].pop() ?? document.getElementById("app");
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".spoken");
  const find = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) =>
    element.id || element.ariaLabel || element.textContent || element.className;
  const faults = [];

  // A line's box is taller than its ink, and a turned card's box is larger than the card.
  const shrunk = ({ left, right, top, bottom, width, height }, across, down) => ({
    ...{ left: left + across * width, right: right - across * width },
    ...{ top: top + down * height, bottom: bottom - down * height },
  });
  const controls = find("button, input, summary");
  const things = [
    ...[...controls, ...find(".chip, .chart")].map((element) => [element, 0]),
    ...find("#table .card").map((element) => [element, 0.04]),
  ].map(([element, margin]) => {
    const box = shrunk(element.getBoundingClientRect(), margin, margin);
    return { element, name: nameOf(element), box };
  });
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, element] = [walker.currentNode, walker.currentNode.parentElement];
    if (!isShown(element) || element.closest("svg")) continue;
    const range = new Range();
    range.selectNode(text);
    for (const line of range.getClientRects())
      things.push({ element, text, name: text.data, box: shrunk(line, 0, 0.2) });
    for (const { 0: word, index } of text.data.matchAll(/[a-z]{2,9}/gi)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`broken in two: ${word}`);
    }
  }

  const edges = root.getBoundingClientRect();
  const overlap = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]) > 1;
  const isInside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const pane = (element) => element.closest("dialog > *");
  const isCard = (element) => element.closest("#table .card");
  for (const [place, { element, text, name, box }] of things.entries()) {
    if (box.right - box.left < 1) continue;
    if (box.left < edges.left - 1 || box.right > edges.right + 1) faults.push(`cut off: ${name}`);
    const holder = text && element.closest("button, .chip");
    if (holder && !isInside(box, holder.getBoundingClientRect())) faults.push(`spills: ${name}`);
    for (const other of things.slice(0, place)) {
      if (!overlap(box, other.box, "left", "right") || !overlap(box, other.box, "top", "bottom"))
        continue;
      const isWithin = !other.text && other.element.contains(element);
      const isFanned = isCard(other.element) && element.closest("#table");
      if (!isWithin && !isFanned && pane(element) === pane(other.element))
        faults.push(`${name} overlaps ${other.name}`);
    }
  }

  for (const control of controls) {
    control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(found)) faults.push(`out of reach: ${nameOf(control)}`);
    if ((control.closest("label") ?? control).offsetHeight < 44)
      faults.push(`small: ${nameOf(control)}`);
  }
  const { scrollHeight, clientHeight } = document.getElementById("window");
  return { faults, scrolls: root.id === "app" && scrollHeight > clientHeight + 1 };
};
