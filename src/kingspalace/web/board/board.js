// A whole game's table, drawn in one element. It knows no rules and no socket.

/**
 * A seat's view as the engine gives it; each game adds fields of its own.
 * @typedef {{game: string, seat: number | null, players: number, to_move: number | null, hand: string[],
 *   stock: number, result: any, seats: any[], [field: string]: any}} View
 */

/**
 * A legal move as the engine offers it; `move` is its notation.
 * @typedef {{move: string, kind: string, cards?: string[], source?: string, target?: string, slot?: number,
 *   out_of_turn?: string, needless?: boolean}} Offer
 */

/**
 * Something that happened; `text` is its sentence.
 * @typedef {{kind: string, text?: string, seat?: number, source?: string, target?: string, count?: number,
 *   cards?: string[], slot?: number, fits?: boolean, reason?: string}} GameEvent
 */

/**
 * @typedef {object} Frame
 * @property {View} view the table once the events have happened
 * @property {Offer[]} [offers]
 * @property {GameEvent[]} [events] what happened since the last frame
 * @property {string[]} names one for each seat
 * @property {Record<string, {power: string, sentence: string}[]>} [badges] the powers of each rank
 * @property {{away?: boolean, bot?: unknown}[]} [seats]
 */

/**
 * @typedef {object} Settings
 * @property {number} [speed] 1 is normal, 2 twice as fast; `Infinity` skips every animation
 * @property {boolean} [fourColour]
 * @property {boolean} [largeCards]
 */

/**
 * @typedef {object} Board
 * @property {(frame: Frame, options?: {animate?: boolean}) => Promise<void>} show Queued; resolves once shown.
 *   With `animate: false`, it also cuts short whatever was queued before it.
 * @property {(sentence: string) => void} refuse Puts the last move's cards back, and says why beside them.
 * @property {(offer: Offer | null) => void} hint Points out a move, until the next frame.
 * @property {(seat: number, emoji: string) => void} react
 * @property {(settings: Settings) => void} configure
 * @property {() => void} destroy
 */

/**
 * @param {HTMLElement} element the board fills it, so give it a height
 * @param {{game: string, onMove?: (notation: string) => void, onEvent?: (event: GameEvent) => void,
 *   settings?: Settings}} options
 * @returns {Board}
 */
export function createBoard(element, { game, onEvent }) {
  return {
    async show({ view, events = [] }) {
      for (const event of events) onEvent?.(event);
      element.textContent = `${game}: ${view.hand.join(" ")}`;
    },
    refuse() {},
    hint() {},
    react() {},
    configure() {},
    destroy: () => element.replaceChildren(),
  };
}
