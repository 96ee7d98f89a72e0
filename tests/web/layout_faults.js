// List what is wrong with the top sheet, or else the page. `fresh` selects what has just appeared.
async (fresh) => {
  const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  await drawn();
  const root = document.elementFromPoint(0, 0).closest("dialog") ?? document.getElementById("app");
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".spoken, .over #words, #scene") &&
    getComputedStyle(element.closest(".plain") ?? element).clipPath !== "inset(50%)";
  const find = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const nameOf = (element) =>
    element.id || element.ariaLabel || element.textContent || element.className;
  const boxOf = (element) => element.getBoundingClientRect();
  const isInside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const paneOf = (element) => element.closest("dialog > *, #pane, #words");
  const faults = [];

  // A line's box is taller than its ink, and a turned card's box is larger than the card.
  const shrunk = ({ left, right, top, bottom, width, height }, across, down) => ({
    ...{ left: left + across * width, right: right - across * width },
    ...{ top: top + down * height, bottom: bottom - down * height },
  });

  const inPlay = find('html:not(.over) :is(.offer .card, #table .card[data-role~="compared"])');
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  if (!find(fresh).length) faults.push(`missing: ${fresh}`);
  for (const element of [...inPlay, ...find(`button[data-move], #next, ${fresh}`)]) {
    const frames = [screen, boxOf(paneOf(element.parentElement) ?? root)];
    if (!frames.every((frame) => isInside(shrunk(boxOf(element), 0.04, 0.04), frame)))
      faults.push(`out of view: ${nameOf(element)}`);
  }
  const widthOf = (card) => {
    const { a, b } = new DOMMatrix(getComputedStyle(card).transform);
    return card.offsetWidth * Math.hypot(a, b);
  };
  const least = Math.max(44, ...find("#table .card, .chip:not(.mention)").map(widthOf));
  for (const card of inPlay)
    if (widthOf(card) < least - 1) faults.push(`a small card in play: ${widthOf(card)} px`);

  const usualText = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  for (const words of find("#message, #tip"))
    if (Number.parseFloat(getComputedStyle(words).fontSize) < usualText) faults.push("small words");

  const overflows = ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 9;
  const scrolls = find("#pane, #words").some(overflows);
  await drawn();
  for (const box of find("*").filter((each) => each.textContent.trim() && overflows(each))) {
    if (getComputedStyle(box).overflowY === "visible") continue;
    const isAtTheEnd = box.scrollTop + box.clientHeight > box.scrollHeight - 30;
    const hasSign = getComputedStyle(box, "::after").position === "sticky";
    if (!(hasSign || (box.scrollTop && isAtTheEnd)))
      faults.push(`clipped, with no sign of more: ${box.id}`);
  }
  for (const words of find("#words").filter(overflows)) {
    if (words.scrollTop) faults.push("the words open in the middle");
    if (words.clientHeight < 3.5 * usualText) faults.push("the words have under three lines");
  }

  // A card's index is its rank, and the pip under it. Only a fan's top card shows its second one.
  const indexesOf = (card) => {
    const isWhole =
      !card.closest("#table") ||
      !find("#table .card[data-role]").some(
        (other) => Number(other.style.zIndex) > Number(card.style.zIndex),
      );
    const ranks = [...card.querySelectorAll("text")].filter((text) => boxOf(text).width);
    return ranks.slice(0, isWhole ? 2 : 1).map((rank, turned) => {
      const { left, right, top, bottom, height } = shrunk(boxOf(rank), 0.1, 0.15);
      const pip = 0.85 * boxOf(rank).height;
      return {
        left,
        right,
        height,
        top: top - (turned ? pip : 0),
        bottom: bottom + (turned ? 0 : pip),
      };
    });
  };
  if (overflows(document.getElementById("window"))) faults.push("the page scrolls");

  const controls = find("button, input, select, summary");
  const things = [
    ...[...controls, ...find(".chip, .chart, .graph")].map((element) => [element, 0]),
    ...find("#table .card").map((element) => [element, 0.04]),
  ].map(([element, margin]) => {
    const box = shrunk(boxOf(element), margin, element.matches(".mention") ? 0.1 : margin);
    return { element, name: nameOf(element), box };
  });
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [text, element] = [walker.currentNode, walker.currentNode.parentElement];
    if (!text.data.trim() || !isShown(element) || element.closest("svg")) continue;
    const range = new Range();
    range.selectNode(text);
    const lines = [...range.getClientRects()];
    for (const line of lines)
      things.push({ element, text, name: text.data, box: shrunk(line, 0, 0.2) });
    for (const { 0: word, index } of lines.length > 1 ? text.data.matchAll(/[a-z]{2,9}/gi) : []) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`broken in two: ${word}`);
    }
  }

  const edges = boxOf(root);
  const overlap = (a, b, low, high) => Math.min(a[high], b[high]) - Math.max(a[low], b[low]) > 1;
  const meet = (a, b) => overlap(a, b, "left", "right") && overlap(a, b, "top", "bottom");
  const indexes = find('.offer .card, #table .card[data-role]:not([data-role="discard"])').flatMap(
    indexesOf,
  );
  for (const tag of find(".tags b, .badge b"))
    if (indexes.some((index) => meet(index, boxOf(tag))))
      faults.push(`covers an index: ${tag.textContent}`);

  // What a pane has scrolled out of sight overlaps nothing outside it.
  const isSeen = ({ element }, other) =>
    !paneOf(element) || meet(boxOf(paneOf(element)), other.box);
  for (const [place, thing] of things.entries()) {
    const { element, text, name, box } = thing;
    if (box.right - box.left < 1) continue;
    if (box.left < edges.left - 1 || box.right > edges.right + 1) faults.push(`cut off: ${name}`);
    const holder = text && element.closest("button, .chip");
    if (holder && !isInside(box, boxOf(holder))) faults.push(`spills: ${name}`);
    for (const other of things.slice(0, place).filter((each) => meet(box, each.box))) {
      const isWithin = !other.text && other.element.contains(element);
      const isFanned = other.element.closest("#table .card") && element.closest("#table");
      const isApart =
        paneOf(element) !== paneOf(other.element) &&
        !(isSeen(thing, other) && isSeen(other, thing));
      if (!(isWithin || isFanned || isApart)) faults.push(`${name} overlaps ${other.name}`);
    }
  }

  const scrolled = find("#pane, dialog > div").map((pane) => [pane, pane.scrollTop]);
  for (const control of controls) {
    if (paneOf(control)) control.scrollIntoView({ block: "center" });
    const { x, y, width, height } = boxOf(control);
    const found = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(found)) faults.push(`out of reach: ${nameOf(control)}`);
    if ((control.closest("label") ?? control).offsetHeight < 44)
      faults.push(`small: ${nameOf(control)}`);
  }
  for (const [pane, top] of scrolled) pane.scrollTop = top;

  const luminance = (colour) => {
    const [red, green, blue] = colour
      .match(/[\d.]+/g)
      .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const inks = matchMedia("(forced-colors: active)").matches
    ? find(".graph :is(.line, .drops), .chart b")
    : [];
  for (const ink of inks) {
    const { stroke, backgroundColor } = getComputedStyle(ink);
    const ground = getComputedStyle(ink.closest("#result, #review-graph")).backgroundColor;
    const ratio = luminance(stroke === "none" ? backgroundColor : stroke) / luminance(ground);
    if (Math.max(ratio, 1 / ratio) < 3) faults.push("a graph is under 3:1");
  }
  return { faults, scrolls };
};
