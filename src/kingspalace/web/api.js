// The server's HTTP routes, as docs/protocol.md gives them.

import { languageTag } from "./language.js";
import { randomId, remember, storedToken } from "./storage.js";
import { say } from "./words.js";

/** Something that the server would not do; `message` is a sentence for the player. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** How the page reaches its server, and what that server can't do. The static site puts in one that runs in the browser. */
export const host = {
  /** @type {(url: URL, options: RequestInit) => Promise<Response>} */
  fetch: (url, options) => fetch(url, options),
  /** @type {(url: string) => WebSocket} */
  openSocket: (url) => new WebSocket(url),
  token: deviceToken,
  /** What to say while a table is silent. */
  noAnswer: () => say("No connection. Trying again…"),
  /** Where no other device can join, this draws what shows in place of invitations. @type {(() => HTMLElement) | null} */
  oneDevice: null,
  /** The server's own part of the first screen. @type {() => HTMLElement | null} */
  firstScreen: () => null,
};

/** Relative to the page, which may be served under any path. @param {string} path */
export function apiUrl(path) {
  const url = new URL(`api/v1/${path}`, document.baseURI);
  if (languageTag()) url.searchParams.set("language", languageTag());
  return url;
}

/**
 * @param {string} method
 * @param {string} path under `api/v1/`
 * @param {object} [body] sent as JSON, unless it is a file
 * @param {AbortSignal} [signal]
 * @returns {Promise<Response>} a successful one; anything else throws a `Refusal`
 */
export const request = async (method, path, body, signal) => send(method, path, await host.token(), body, signal);

/**
 * @param {string} method
 * @param {string} path
 * @param {string | null} token
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
async function send(method, path, token, body, signal) {
  const json = body && !(body instanceof Blob);
  const response = await host
    .fetch(apiUrl(path), {
      method,
      signal,
      headers: {
        // The page's table marks no north, so piles go by their cards.
        Compass: "false",
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(json && { "Content-Type": "application/json" }),
      },
      body: json ? JSON.stringify(body) : /** @type {Blob | undefined} */ (body),
    })
    .catch((error) => {
      if (signal?.aborted) throw error;
      throw new Refusal(
        "offline",
        say("The server isn’t answering. Check that it is running, and that you are on its Wi-Fi."),
      );
    });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Refusal(
    refusal.code ?? "offline",
    refusal.message ?? say("The server isn’t ready. Try again in a moment."),
  );
}

/** The token that the server has been asked to keep a copy of. @type {string | undefined} */
let copied;

/** This device's token. Safari erases storage that goes unused, so the server keeps a copy in a cookie. */
async function deviceToken() {
  const token = storedToken() ?? (await replaceLostToken());
  if (token !== copied) {
    copied = token;
    // The next visit tries again.
    send("POST", "token/keep", token).catch(() => {});
  }
  return token;
}

async function replaceLostToken() {
  const copy = await send("POST", "token/recall", null).then(
    async (response) => /** @type {string | null} */ ((await response.json()).token),
    (refusal) => {
      // A server that is only out of reach may have a copy, which a new token would overwrite.
      if (!["not_found", "bad_origin"].includes(refusal.code)) throw refusal;
    },
  );
  // Another request, or another tab, may have got there first.
  const token = storedToken() ?? copy ?? randomId();
  remember("token", token);
  return token;
}

/** @param {string} path @returns {Promise<any>} */
export const get = async (path) => (await request("GET", path)).json();

/** @param {string} path @param {object} body @param {AbortSignal} [signal] @returns {Promise<any>} */
export const post = async (path, body, signal) => (await request("POST", path, body, signal)).json();

/** @type {import("./protocol.js").GameList | undefined} */
let gameList;

/** The games, bot levels and reactions, which never change while a server runs. */
export async function fetchGameList() {
  gameList ??= /** @type {import("./protocol.js").GameList} */ (await get("games"));
  return gameList;
}
