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
 * Label a button, with a line of small print.
 * @param {string} id
 * @param {string} label
 * @param {string} note
 */
export const caption = (id, label, note) =>
  byId(id).replaceChildren(label, " ", html("small", "", note));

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

/** @param {string[]} texts */
export const paragraphs = (texts) => texts.map((text) => html("p", "", text));
