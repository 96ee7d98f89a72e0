// Small helpers for the page. Text only ever goes in as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/**
 * Return a field by its ID.
 * @param {string} id
 */
export const input = (id) => /** @type {HTMLInputElement} */ (byId(id));
/** @param {string} selector */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * Set text, but spare the browser a layout if it is the same.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Make an element.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function html(tag, className = "", ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Return a new element like the one in a template.
 * @param {string} id
 */
export function copyOf(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (byId(id));
  return /** @type {HTMLElement} */ (document.importNode(content.children[0], true));
}

/**
 * @param {string} className
 * @param {() => unknown} onclick
 * @param {(Node | string)[]} children
 */
export const button = (className, onclick, ...children) =>
  Object.assign(html("button", className, ...children), { onclick });

/**
 * Make a button for an action, with any line of small print.
 * @param {{action: string, label: string, note?: string}} entry
 */
export function actionButton({ action, label, note }) {
  const element = html("button", "", label, ...(note ? [" ", html("small", "", note)] : []));
  element.dataset.action = action;
  return element;
}

/**
 * Set notes in a line, so that it breaks only between them.
 * @param {string[]} notes
 */
export const noteLine = (notes) =>
  notes.flatMap((note, index) =>
    index < notes.length - 1
      ? [html("span", "note", `${note} ·`), " "]
      : html("span", "note", note),
  );

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fill an element, unless it shows these values already. That keeps the focus, and spares a layout.
 * @template T
 * @param {Element} element
 * @param {T} values
 * @param {(values: T) => (Node | string)[]} make
 */
export function show(element, values, make) {
  const key = JSON.stringify(values);
  if (shown.get(element) !== key) element.replaceChildren(...make(values));
  shown.set(element, key);
}

/**
 * Have a box that scrolls show a sign for as long as there is more below.
 * @param {HTMLElement} box
 */
export function signalMore(box) {
  const watcher = new IntersectionObserver(
    (changes) => box.classList.toggle("more", !changes.at(-1)?.isIntersecting),
    { root: box, rootMargin: "8px" },
  );
  watcher.observe(box.appendChild(html("i", "end")));
}

/**
 * Dim a button. `disabled` would throw a screen reader's focus off it.
 * @param {Element} element
 * @param {boolean} isIdle
 */
export const idle = (element, isIdle) => element.setAttribute("aria-disabled", String(isIdle));

/**
 * Give something a picture for the eye, and words for a screen reader.
 * @param {string} words
 * @param {(Node | string)[]} parts
 */
export function pictured(words, ...parts) {
  const picture = html("span", "", ...parts);
  picture.setAttribute("aria-hidden", "true");
  return [picture, html("span", "spoken", words)];
}
