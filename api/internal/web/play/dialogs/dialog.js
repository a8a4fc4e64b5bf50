// What the dialogs have in common.

import { button, find } from "../dom.js";

/**
 * Wires up the dialog with an id, and its button, whose id starts with "open-".
 * @param {string} id
 * @param {{opened?: () => void, submitted?: () => void}} hooks
 */
export function dialogWithForm(id, { opened, submitted }) {
  const dialog = find(id, HTMLDialogElement);
  const form = find(`${id}-form`, HTMLFormElement);
  const open = () => {
    opened?.();
    dialog.showModal();
  };
  button(`open-${id}`, open);
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  // The form fills the dialog, so only a press on the backdrop lands on the dialog itself.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submitted?.();
  });
  return { dialog, form, open };
}

/**
 * Sets the fields that are named in values.
 * @param {HTMLFormElement} form
 * @param {Record<string, string | boolean>} values
 */
export function fillForm(form, values) {
  for (const input of form.querySelectorAll("input")) {
    const value = values[input.name];
    if (value === undefined) continue;
    if (input.type === "checkbox" || input.type === "radio") input.checked = value === true || value === input.value;
    else input.value = String(value);
  }
}

/**
 * Returns a form's values by name, with a boolean for each checkbox.
 * @param {HTMLFormElement} form
 */
export function readForm(form) {
  const inputs = [...form.querySelectorAll("input")].filter((input) => input.type !== "radio" || input.checked);
  return Object.fromEntries(inputs.map((input) => [input.name, input.type === "checkbox" ? input.checked : input.value]));
}
