import { fill, h } from "../dom.js";
import { button, explain } from "./controls.js";

/**
 * Stands in for a screen that can't be shown.
 * @param {HTMLElement} root
 * @param {Error & {code?: string}} error
 */
export function problemScreen(root, error) {
  const passing = error.code === "offline" || error instanceof TypeError;
  fill(
    root,
    h(
      "main",
      { class: "panel stack lone" },
      h("h1", {}, passing ? "No answer" : "That didn’t open"),
      h("p", { role: "alert" }, explain(error)),
      passing
        ? button("Try again", () => location.reload(), { class: "primary" })
        : h("a", { class: "button primary", href: "#/" }, "Go to the first screen"),
    ),
  );
}
