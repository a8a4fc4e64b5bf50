// The dialog for how the board looks and behaves. Each change shows at once.

import { byId, html } from "../dom.js";
import { dialogWithForm, fillForm, readForm } from "./dialog.js";

/** @import {Prefs} from "../prefs.js" */

const BOARDS = [
  { name: "Walnut", light: "#efdcb9", dark: "#b48663" },
  { name: "Meadow", light: "#eeedd3", dark: "#769a5b" },
  { name: "Harbour", light: "#dfe6ea", dark: "#7f9fb5" },
  { name: "Heather", light: "#e9e1f0", dark: "#9a82b5" },
  { name: "Slate", light: "#dcdcda", dark: "#8f9190" },
];

/** @param {Prefs} prefs */
export function mountSettings(prefs) {
  const { form } = dialogWithForm("settings", {});
  form.addEventListener("input", () => prefs.choose(readForm(form)));

  const swatches = BOARDS.map(({ name, light, dark }) => {
    const swatch = html("button", { type: "button", class: "swatch", title: name, "aria-label": name });
    paint(swatch, { light, dark });
    swatch.addEventListener("click", () => prefs.choose({ light, dark }));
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
    BOARDS.forEach(({ light, dark }, index) => {
      swatches[index].setAttribute("aria-pressed", String(light === chosen.light && dark === chosen.dark));
    });
  }

  prefs.watch(apply);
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
