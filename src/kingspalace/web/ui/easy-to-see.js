import { boardSettings } from "../preferences.js";

/** Switches easy-to-see.css on or off. Unless a table says who is looking, the device's last choice holds. */
export function setEasyToSee(on = boardSettings().easyToSee) {
  document.documentElement.classList.toggle("easy-to-see", on);
}
