// A link from whoever runs the server, which lets this browser answer anyone's request to come in.

import { post } from "./api.js";
import { toast } from "./ui/toast.js";
import { say } from "./words.js";

/**
 * @param {HTMLElement} _root
 * @param {string} key
 * @param {string} [quietly] present when the server opened the link itself, as it started
 */
export async function show(_root, key, quietly) {
  const becoming = post("owner", { key });
  await (quietly ? becoming.catch(() => {}) : becoming);
  location.replace("#/");
  if (!quietly) toast(say("This browser can now answer requests at any table. Open the table to see them."));
}
