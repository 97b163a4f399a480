// What each scope of a token allows.

import { t } from "../ui/language.js";

/** @type {Record<import("openapi").Scope, { name: string, meaning: string }>} */
export const SCOPES = {
  read: { name: t("read@scope"), meaning: t("See your private games and saved setups") },
  play: {
    name: t("play@scope"),
    meaning: t("Play as you, see your hidden pieces, manage your setups, enter tournaments and be notified"),
  },
  study: { name: t("study@scope"), meaning: t("Import and analyse games, and delete imports and practice") },
  organise: { name: t("organise@scope"), meaning: t("Run tournaments in your name") },
  chat: { name: t("chat@scope"), meaning: t("Read and write your chat, block and report") },
};
