// A screen that scrolls, under a title and the way home. Its styles are in page.css.

import { h } from "../dom.js";
import { say } from "../words.js";
import { icon } from "./icons.js";

export const homeLink = () =>
  h("a", { class: "button quiet", href: "#/", "aria-label": say("First screen") }, icon("back"));

/** @param {string} title @param {HTMLElement[]} columns side by side, where there is room */
export const page = (title, ...columns) =>
  h("div", { class: "page" }, h("header", {}, homeLink(), h("h1", {}, title)), h("main", {}, columns));
