// A table at which the coach has seen enough, though the game isn't over.

/** Nobody is to move, so the board asks for nothing. @template {import("../protocol.js").Frame} Shown @param {Shown} frame */
export const stopped = (frame) => ({ ...frame, view: { ...frame.view, to_move: null }, offers: [] });
