// What the dialogs have in common.

import { button, byId, find, html } from "../dom.js";
import { VARIANTS } from "../notation.js";

/**
 * Wires up the dialog with an id, and its button, whose id starts with "open-".
 * @param {string} id
 * @param {{opened?: () => void, submitted?: () => void, closed?: () => void}} hooks
 */
export function dialogWithForm(id, { opened, submitted, closed }) {
  const dialog = find(id, HTMLDialogElement);
  const form = find(`${id}-form`, HTMLFormElement);
  const open = () => {
    opened?.();
    dialog.showModal();
  };
  button(`open-${id}`, open);
  dialog.addEventListener("close", () => dialog.open || closed?.());
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  // The form fills the dialog, so only a press on the backdrop lands on the dialog itself.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submitted?.();
  });
  form.addEventListener("input", () => showOutputs(form));
  return { dialog, form, open };
}

/**
 * Puts each slider's value beside it.
 * @param {HTMLFormElement} form
 */
function showOutputs(form) {
  for (const output of form.querySelectorAll("output")) output.value = find(output.htmlFor.value, HTMLInputElement).value;
}

/**
 * Adds a radio button for each choice to a fieldset.
 * @param {string} id
 * @param {string} name
 * @param {string[][]} choices Each a value and its label.
 */
export function addChoices(id, name, choices) {
  byId(id).append(...choices.map(([value, label]) => html("label", {}, html("input", { type: "radio", name, value }), label)));
}

/** Each variant's value and label. */
export const VARIANT_CHOICES = Object.entries(VARIANTS).map(([value, variant]) => [value, variant?.name ?? value]);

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
    else if (input.value !== value) input.value = String(value);
  }
  showOutputs(form);
}

/**
 * Returns a form's values by name, with a boolean for each checkbox.
 * @param {HTMLFormElement} form
 */
export function readForm(form) {
  const inputs = [...form.querySelectorAll("input")].filter((input) => input.type !== "radio" || input.checked);
  return Object.fromEntries(inputs.map((input) => [input.name, input.type === "checkbox" ? input.checked : input.value]));
}
