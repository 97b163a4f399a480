// A client that is generated from the OpenAPI document plays, replays and imports a game. It has no cast.

import createClient from "openapi-fetch";

import type { paths } from "./generated/api.d.ts";
import { expect, test } from "./support/fixtures.js";

function answered<Data>({ data, error }: { data?: Data; error?: unknown }): Data {
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

test("openapi-fetch registers, plays a whole game, replays it and imports it", async ({ server }) => {
  const credentials = { username: "generated", password: "correct horse" };
  const anyone = createClient<paths>({ baseUrl: server.url });
  const session = answered(await anyone.POST("/api/v1/auth/register", { body: credentials }));
  const api = createClient<paths>({
    baseUrl: server.url,
    headers: { Authorization: `Bearer ${session.access_token}` },
  });

  const { id } = answered(
    await api.POST("/api/v1/games", { body: { ruleset: "barrage", opponent: { bot: "novice" } } }),
  );
  const params = { path: { id } };
  let game = answered(await api.PUT("/api/v1/games/{id}/setup", { params, body: { fill: true, ready: true } }));
  const listed = answered(await api.GET("/api/v1/me/games", { params: { query: { status: ["setup", "playing"] } } }));
  expect(listed.items.map((item) => item.id)).toEqual([id]);
  while (!game.result) {
    const moves = Object.entries(game.legal_moves).flatMap(([from, targets]) => targets.map((to) => ({ from, to })));
    const move = moves[(game.ply * 7) % moves.length];
    let after = game.version;
    if (move) {
      const request = { params: { ...params, header: { Prefer: "return=minimal" } }, body: move };
      const receipt = answered(await api.POST("/api/v1/games/{id}/moves", request));
      expect(receipt).not.toHaveProperty("pieces");
      after = receipt.version;
    }
    game = answered(await api.GET("/api/v1/games/{id}", { params: { ...params, query: { after } } }));
  }

  const last = answered(await api.GET("/api/v1/games/{id}/replay/{ply}", { params: { path: { id, ply: game.ply } } }));
  expect(last.pieces).toEqual(game.pieces);
  const record = answered(await api.GET("/api/v1/games/{id}/export", { params }));
  const imported = answered(await api.POST("/api/v1/imports", { body: record }));
  expect([imported.pieces, imported.result]).toEqual([game.pieces, game.result]);
});
