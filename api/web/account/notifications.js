// Push messages for this browser. A subscription ends with its session, so each visit and each login renews it.

import { api } from "../api/client.js";
import { currentUser, ensureUser } from "../api/session.js";
import { checkbox } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { prefer, preferences } from "../ui/preferences.js";
import { explain } from "../ui/problems.js";
import { recall, remember } from "../ui/storage.js";

const TITLES = {
  invitation: t("You are invited to a game"),
  game_started: t("Your game has begun"),
  your_turn: t("Your turn"),
  low_time: t("Your time is running out"),
  game_over: t("Your game is over"),
  round_started: t("A new round has begun"),
  check_in: t("Your opponent is here"),
};

/** Null where there are no service workers, as on plain HTTP. */
const worker = register().catch(() => null);

async function register() {
  // The page's policy lets no other script be named by a string.
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy("service-worker", { createScriptURL: String });
  await navigator.serviceWorker.register(policy?.createScriptURL("/service-worker.js") ?? "/service-worker.js");
  return navigator.serviceWorker.ready;
}

/** The id by which the server knows this browser. */
export const ownSubscription = () => /** @type {string | null} */ (recall("subscription"));

/** @param {PushManager} push */
async function subscribe(push) {
  await (await caches.open("notifications")).put("/notification-titles", Response.json(TITLES));
  const { key } = await api("get", "/push/key");
  const take = () => push.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const subscription = await take()
    .catch(async (error) => {
      // It has one for another key, as when the server has a new database.
      if (error.name !== "InvalidStateError") throw error;
      await (await push.getSubscription())?.unsubscribe();
      return take();
    })
    .catch(() => Promise.reject(new Error(t("The browser has not reached its push service."))));
  const body = /** @type {import("openapi").NewPushSubscription} */ (subscription.toJSON());
  remember("subscription", (await api("post", "/me/push", { body })).id);
}

async function switchOn() {
  // Safari asks only while the tap is fresh, so nothing may be awaited first.
  const permission = "PushManager" in window && (await Notification.requestPermission());
  const push = (await worker)?.pushManager;
  if (!push)
    throw new Error(
      t("This browser cannot show notifications here. On an iPhone, first add this page to the home screen."),
    );
  if (permission !== "granted") throw new Error(t("The browser does not allow notifications."));
  await ensureUser();
  await subscribe(push);
  prefer({ notifications: true });
}

export async function switchOff() {
  const id = ownSubscription();
  prefer({ notifications: false });
  remember("subscription", null);
  // Either of the two ends the messages.
  await Promise.allSettled([
    id && currentUser() && api("delete", "/me/push/{id}", { path: { id } }),
    (await worker)?.pushManager?.getSubscription().then((subscription) => subscription?.unsubscribe()),
  ]);
}

const isOn = () => preferences().notifications && window.Notification?.permission === "granted";

/** After a failure the next visit tries again. */
export async function renewSubscription() {
  const push = (await worker)?.pushManager;
  if (push && isOn() && currentUser()) await subscribe(push).catch(() => null);
}

/** @param {string} path of a page that the user is looking at */
export async function closeNotifications(path) {
  if (isOn()) for (const shown of (await (await worker)?.getNotifications({ tag: path })) ?? []) shown.close();
}

/** @param {() => unknown} [onChange] */
export function notificationSwitch(onChange) {
  const problem = h("p", { class: "problem", role: "alert" });
  let changes = Promise.resolve();
  const { input, element } = checkbox(t("Notify me on this device"), isOn(), (wanted) => {
    changes = changes
      .then(wanted ? switchOn : switchOff)
      .then(
        () => void fill(problem),
        (error) => {
          input.checked = false;
          fill(problem, explain(error));
        },
      )
      .then(() => void onChange?.());
  });
  return { input, element: h("div", {}, element, problem) };
}
