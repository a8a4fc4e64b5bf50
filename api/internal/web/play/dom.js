// Small helpers for the page. Text always goes in as text, never as markup.

/**
 * Returns the element with an id, which must be of the given class.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * Returns the button with an id, after giving it something to do.
 * @param {string} id
 * @param {(event: MouseEvent) => void} action
 */
export function button(id, action) {
  const element = find(id, HTMLButtonElement);
  element.addEventListener("click", action);
  return element;
}

/**
 * Has the button with an id copy the text of a field.
 * @param {string} id
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function copyButton(id, field) {
  const copy = button(id, async () => {
    // Outside HTTPS there is no clipboard API, but the old command still works.
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    if (!copied) field.select();
    if (!copied && !document.execCommand("copy")) return;
    copy.focus();
    copy.textContent = "Copied";
    announce("Copied.");
  });
  copy.addEventListener("blur", () => (copy.textContent = "Copy"));
}

/**
 * Makes a button.
 * @param {Record<string, string | number>} attributes
 * @param {() => void} action
 * @param {(Node | string)[]} children
 */
export function newButton(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => action());
  return element;
}

/**
 * Returns a function that reports whether it is given other values than last time.
 * It keeps a view from rebuilding what has not changed, and so losing the focus or a click.
 */
export function changeDetector() {
  /** @type {unknown[] | null} */
  let before = null;
  return (/** @type {unknown[]} */ ...values) => {
    const differs = values.some((value, index) => !before || value !== before[index]);
    before = values;
    return differs;
  };
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
export function svg(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * Leaves unchanged text alone, or screen readers would read it out again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Says something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}

/**
 * Reports whether an event is meant for a field or a dialog, not for the game.
 * @param {Event} event
 */
export function isForAField(event) {
  return event.target instanceof Element && event.target.closest("input, textarea, select, dialog[open]") !== null;
}

/** @param {string} text */
export const capitalise = (text) => text.charAt(0).toUpperCase() + text.slice(1);
