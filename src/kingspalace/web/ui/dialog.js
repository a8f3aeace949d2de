// Modal dialogs. The browser traps focus in them, closes them on Escape, and gives focus back.

import { fill, h } from "../dom.js";
import { live } from "../live.js";
import { say } from "../words.js";
import { button, form, iconButton } from "./controls.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * @param {string} title
 * @param {Child | (() => Child)} content scrolls, between the title and the footer. A function is drawn live
 * @param {{footer?: Child | (() => Child), class?: string, until?: () => unknown, onClose?: () => void,
 *   onDismiss?: () => unknown}} [options] live content closes once `until` holds. `onDismiss` stands in for closing,
 *   when the player taps ✕ or outside, or presses Escape
 */
export function openDialog(title, content, { footer, class: look = "", until, onClose, onDismiss } = {}) {
  /** @type {(element: HTMLElement, part: typeof content) => HTMLElement} */
  const holding = (element, part) =>
    typeof part === "function" ? live(element, () => (until?.() ? void dialog.close() : part())) : fill(element, part);
  const dismiss = onDismiss ?? (() => dialog.close());
  const heading = h("h2", { tabindex: -1 }, title);
  const dialog = h("dialog", { class: `sheet ${look}`, "aria-label": title });
  fill(
    dialog,
    h("div", { class: "sheet-title" }, heading, iconButton("close", say("Close"), dismiss)),
    holding(h("div", { class: "sheet-content stack", tabindex: 0, role: "group", "aria-label": title }), content),
    footer && holding(h("div", { class: "sheet-footer" }), footer),
  );
  // Only a press that began on the backdrop closes it, not a text selection that ends there.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedBackdrop = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => pressedBackdrop && event.target === dialog && dismiss());
  if (onDismiss) {
    // Browsers won't let a page cancel two close requests in a row, so Escape is caught before it becomes one.
    const intercept = (/** @type {Event} */ event) => {
      if (!event.cancelable) return;
      event.preventDefault();
      onDismiss();
    };
    dialog.addEventListener("keydown", (event) => event.key === "Escape" && intercept(event));
    dialog.addEventListener("cancel", intercept);
  }
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement} */ (dialog.querySelector("[autofocus]") ?? heading).focus();
  return dialog;
}

/** @param {HTMLDialogElement} [spared] */
export function closeDialogs(spared) {
  for (const dialog of [...document.querySelectorAll("dialog")].reverse()) if (dialog !== spared) dialog.close();
}

/**
 * Asks before something that can't be undone.
 * @param {string} title
 * @param {string} consequence
 * @param {string} verb on the button that goes ahead
 * @param {string} [refusal] on the one that doesn't
 * @returns {Promise<boolean>}
 */
export function confirmed(title, consequence, verb, refusal = say("Cancel")) {
  return new Promise((resolve) => {
    const dialog = openDialog(title, h("p", {}, consequence), {
      footer: [button(refusal, () => dialog.close()), button(verb, () => dialog.close("yes"), { class: "primary" })],
      onClose: () => resolve(dialog.returnValue === "yes"),
    });
  });
}

/** A field for a person's name, in any script. @param {string} label @param {string} value */
export const nameField = (label, value) =>
  h("input", {
    class: "field",
    "aria-label": label,
    placeholder: label,
    value,
    dir: "auto",
    required: true,
    autocomplete: "nickname",
    autocapitalize: "words",
    spellcheck: "false",
  });

/**
 * Asks for a name, and stays open, with the reason, until `use` accepts one.
 * @param {{title: string, label: string, verb: string, value?: string, detail?: string}} wording
 * @param {(name: string) => unknown} use
 */
export function askName({ title, label, verb, value = "", detail }, use) {
  const field = nameField(label, value);
  field.setAttribute("autofocus", "");
  const submit = async (/** @type {string} */ name) => {
    await use(name);
    dialog.close();
  };
  const dialog = openDialog(title, [
    detail && h("p", { class: "soft" }, detail),
    form(submit, field, h("button", { class: "button primary" }, verb)),
  ]);
  field.select();
}
