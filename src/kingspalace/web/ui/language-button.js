// The way to another language, which must be found by someone who can't read this one.

import { h } from "../dom.js";
import { reading } from "../language.js";
import { say } from "../words.js";
import { button, iconButton, unseen } from "./controls.js";
import { icon } from "./icons.js";

const open = async () => (await import("./language-dialog.js")).chooseLanguage();

/** A language as its own readers write it: "Deutsch". @param {string} code */
export function languageName(code) {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name[0].toLocaleUpperCase(code) + name.slice(1);
}

/** A globe, and the present language's name. @param {string} [look] a class */
export function languageButton(look = "") {
  const name = h("span", { translate: "no" }, languageName(reading.code));
  return button([icon("globe"), unseen(say("Language")), name], open, { class: look });
}

export const languageIcon = () => iconButton("globe", say("Language"), open);
