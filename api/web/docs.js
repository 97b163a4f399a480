// Starts Swagger UI at /docs. Its first section plays a game, so answers are carried over to the next example.

/** @typedef {{ url: string, method: string, userFetch?: typeof fetch }} SwaggerRequest */
/** @typedef {{ url: string, status: number, body?: { id?: string, access_token?: string } }} SwaggerResponse */
/** @typedef {{ get(key: "id" | "operation"): { get(key: "operationId"): string } }} SwaggerOperation */

const FIRST_GAME = {
  name: "a first game",
  description: "Open each of these in turn, and press Execute. The token and the game's id are filled in for you.",
};
const STEPS = ["create_guest", "create_game", "set_up", "make_move", "get_game", "resign", "get_frame"];
const SAMPLE_ID = "6f1c0c5e-3b7a-4a55-9d58-0d8f1f6f7a21";
const LISTEN_MS = 3000;

/**
 * Swagger UI shows an answer only when it has ended, so a stream is listened to for a moment and then closed.
 * @type {typeof fetch}
 */
async function fetchStart(url, request) {
  const response = await fetch(url, request);
  if (!response.ok || !response.body || response.status === 204) return response;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  setTimeout(() => reader.cancel(), LISTEN_MS);
  let text = "";
  for (let chunk; !(chunk = await reader.read()).done;) text += chunk.value;
  return new Response(`${text}: this page listens for ${LISTEN_MS / 1000} s at most\n`, response);
}

/** @param {SwaggerRequest} request */
function requestInterceptor(request) {
  request.url = request.url.replace(`/games/${SAMPLE_ID}`, `/games/${sessionStorage.getItem("game") ?? SAMPLE_ID}`);
  if (new URL(request.url, location.href).pathname.endsWith("/stream")) request.userFetch = fetchStart;
  return request;
}

/** @param {SwaggerOperation} entry */
const placeOf = (entry) => STEPS.indexOf(entry.get("operation").get("operationId")) >>> 0;

addEventListener("load", async () => {
  document.title = "API · Stratego";
  const home = Object.assign(document.createElement("a"), { href: "/", textContent: "← Play Stratego in the browser" });
  home.style.cssText = "display: block; padding: 1rem 20px 0; font: 600 1rem sans-serif; color: #1c4489";
  document.body.prepend(home);

  const spec = await (await fetch("/openapi.json")).json();
  spec.tags.unshift(FIRST_GAME);
  for (const operation of Object.values(spec.paths).flatMap(Object.values)) {
    if (STEPS.includes(operation.operationId)) operation.tags.unshift(FIRST_GAME.name);
  }
  const ui = Reflect.get(
    window,
    "SwaggerUIBundle",
  )({
    spec,
    dom_id: "#swagger-ui",
    // Otherwise the page would call an outside validator.
    validatorUrl: "none",
    oauth2RedirectUrl: `${location.origin}/docs/oauth2-redirect.html`,
    persistAuthorization: true,
    deepLinking: true,
    tryItOutEnabled: true,
    operationsSorter: (/** @type {SwaggerOperation} */ one, /** @type {SwaggerOperation} */ another) =>
      placeOf(one) - placeOf(another),
    requestInterceptor,
    /** @param {SwaggerResponse} response */
    responseInterceptor(response) {
      const { url, status, body } = response;
      // Unlike `preauthorizeApiKey`, this keeps the token over a reload.
      const bearer = { name: "bearer", schema: spec.components.securitySchemes.bearer, value: body?.access_token };
      if (bearer.value) ui.authActions.authorizeWithPersistOption({ bearer });
      if (status === 201 && body?.id && url.endsWith("/games")) sessionStorage.setItem("game", body.id);
      return response;
    },
  });
  ui.initOAuth({ clientId: "API reference", scopes: ["read", "play"], usePkceWithAuthorizationCodeGrant: true });
});
