// The dialog for how the board looks and behaves. Each change shows at once.

import { useKey } from "../api.js";
import { byId, newButton } from "../dom.js";
import { prefs } from "../prefs.js";
import { session } from "../session.js";
import { dialogWithForm, fillForm, readForm } from "./dialog.js";

const BOARDS = [
  { name: "Walnut", light: "#efdcb9", dark: "#b48663" },
  { name: "Meadow", light: "#eeedd3", dark: "#769a5b" },
  { name: "Harbour", light: "#dfe6ea", dark: "#7f9fb5" },
  { name: "Heather", light: "#e9e1f0", dark: "#9a82b5" },
  { name: "Slate", light: "#dcdcda", dark: "#8f9190" },
];

export function mountSettings() {
  // A request may have been waiting for the key.
  const { form } = dialogWithForm("settings", { closed: () => session.requests.forEach((request) => request.retryNow()) });
  form.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement) prefs.choose({ [target.name]: readForm(form)[target.name] });
  });

  const swatches = BOARDS.map(({ name, light, dark }) => {
    const swatch = newButton({ class: "swatch", title: name, "aria-label": name }, () => prefs.choose({ light, dark }));
    paint(swatch, { light, dark });
    return swatch;
  });
  byId("swatches").append(...swatches);

  function apply() {
    const { chosen } = prefs;
    const page = document.documentElement;
    page.dataset.theme = chosen.theme;
    page.classList.toggle("coordinates", chosen.coordinates);
    paint(page, chosen);
    fillForm(form, chosen);
    useKey(chosen.key);
    BOARDS.forEach(({ light, dark }, index) => {
      swatches[index].setAttribute("aria-pressed", String(light === chosen.light && dark === chosen.dark));
    });
  }

  prefs.subscribe(apply);
  apply();
}

/**
 * @param {HTMLElement} element
 * @param {{light: string, dark: string}} squares
 */
function paint(element, { light, dark }) {
  element.style.setProperty("--light", light);
  element.style.setProperty("--dark", dark);
}
