// Puts the browser's own backend where the page would otherwise reach for a server.

import { backend } from "../api.js";
import { catalogues, languageIsReady } from "../language.js";
import { say } from "../words.js";
import { build } from "./build.js";
import { carryRequest, WorkerSocket } from "./carrier.js";
import { earlyAnswer } from "./early-answers.js";
import { siteCatalogues } from "./languages.js";
import { prepareForOffline } from "./offline.js";
import { firstScreenFooter, otherDevices, warnIfNothingIsKept } from "./screens.js";
import { startHost } from "./workers.js";

/** @type {typeof backend} */
const inThisBrowser = {
  fetch: async (url, options) => (await earlyAnswer(url, options)) ?? carryRequest(url, options),
  openSocket: (url) => /** @type {WebSocket} */ (/** @type {unknown} */ (new WorkerSocket(url))),
  token: async () => build.token,
  noAnswer: () => say("The table is starting…"),
  oneDevice: otherDevices,
  firstScreen: firstScreenFooter,
};

Object.assign(backend, inThisBrowser);
Object.assign(catalogues, siteCatalogues);
languageIsReady().then(() => {
  startHost();
  warnIfNothingIsKept();
  prepareForOffline();
});
