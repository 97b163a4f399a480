// The page's language. Each text is written in English where it is used, and a catalogue in `languages/` translates it.

import { preferences } from "./preferences.js";

const ORDER_OF_FORMS = ["zero", "one", "two", "few", "many", "other"];

/** @type {(path: string) => Promise<any>} */
const read = async (path) => (await fetch(new URL(path, import.meta.url))).json();

/** @type {() => Promise<string[]>} */
export const languages = async () => ["en", ...(await read("/assets/languages"))];

/** @type {() => Promise<{ locale: string, catalogue: Record<string, string> }>} */
async function choose() {
  const wishes = [preferences().language, ...navigator.languages].flatMap((tag) => (tag ? [new Intl.Locale(tag)] : []));
  const offered = wishes[0]?.language === "en" ? ["en"] : await languages();
  const language = wishes.find((wish) => offered.includes(wish.language))?.language ?? "en";
  // The browser's own variant, such as en-GB, has the user's way of writing dates.
  const locale = navigator.languages.find((tag) => new Intl.Locale(tag).language === language) ?? language;
  return { locale, catalogue: language === "en" ? {} : await read(`../languages/${language}.json`) };
}

const chosen = await choose().catch(() => ({ locale: "en", catalogue: /** @type {Record<string, string>} */ ({}) }));
export const { locale } = chosen;
const plurals = new Intl.PluralRules(locale);
const forms = ORDER_OF_FORMS.filter((form) => plurals.resolvedOptions().pluralCategories.some((it) => it === form));
document.documentElement.lang = locale;

/**
 * Translates a text. `{name}` stands for a value, and `{count|# game|# games}` has a form for each of the language's plurals.
 * What follows an `@` only tells two meanings apart. The text must be a literal, so that the tests can find it.
 * @type {(text: string, values?: Record<string, string | number>) => string}
 */
export function t(text, values = {}) {
  const pattern = chosen.catalogue[text] ?? text.replace(/@.*/, "");
  return pattern.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name, /** @type {string | undefined} */ choices) => {
    const value = values[name] ?? "";
    const written = typeof value === "number" ? value.toLocaleString(locale) : value;
    const all = choices?.split("|") ?? ["#"];
    return (all[forms.indexOf(plurals.select(Number(value)))] ?? all.at(-1) ?? "").replace("#", () => written);
  });
}
