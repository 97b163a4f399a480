// What this browser's user has chosen for all games.

import { recall, remember } from "./storage.js";

/** @typedef {{ marshal: "10" | "1", sounds: boolean, notifications: boolean, confirmsMoves: boolean, language?: string }} Preferences */

/** @returns {Preferences} */
export function preferences() {
  const kept = /** @type {Partial<Preferences> | null} */ (recall("preferences"));
  return {
    marshal: kept?.marshal === "1" ? "1" : "10",
    sounds: kept?.sounds !== false,
    notifications: kept?.notifications === true,
    confirmsMoves: kept?.confirmsMoves === true,
    language: kept?.language,
  };
}

/** @param {Partial<Preferences>} change */
export const prefer = (change) => remember("preferences", { ...preferences(), ...change });
