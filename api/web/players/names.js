// A user's name, as a link if the user has a profile.

import { h } from "../ui/dom.js";

/** @param {Pick<import("openapi").User, "username" | "kind">} user */
export function userLink(user) {
  const name = h("bdi", { title: user.username }, user.username);
  return user.kind === "user" || user.kind === "bot"
    ? h("a", { class: "name", href: `/users/${user.username}` }, name)
    : name;
}
