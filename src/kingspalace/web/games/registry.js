// Each game's table, by the game's name in the engine.

import { kingsCornerTable } from "./kings-corner/table.js";
import { palaceTable } from "./palace/table.js";

/** @type {Record<string, () => import("../board/scene.js").GameTable>} */
export const TABLES = { "kings-corner": kingsCornerTable, palace: palaceTable };
