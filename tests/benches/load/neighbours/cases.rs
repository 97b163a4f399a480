//! Each route with its most expensive input, and what can be done without a route.

use serde_json::{Value, json};
use stratego_engine::{
    Record,
    Side::{self, Blue, Red},
};
use stratego_tests::{Client, Match, PASSWORD, path_of};

use super::{
    nuisance::{
        CREATED,
        Nuisance::{self, Leaves, Stalls},
    },
    scene::{LONG, Scene, archive_of_long_names, archive_of_nothing, long_game, name_of, request},
};
use crate::{
    socket::{auth, frame, upgrade},
    wire::Request,
};

type Case = (&'static str, fn(&Scene) -> Nuisance);

pub const ALL: &[Case] = &[
    // Accounts.
    ("POST /auth/guest", |it| it.flood("POST auth/guest", "")),
    ("POST /auth/register", |it| it.flood("POST auth/register", credentials("pest-0"))),
    ("POST /auth/login", |it| it.flood_all(|me| vec![request(me, "POST auth/login", credentials(name_of(me)))])),
    ("POST /auth/refresh", |it| it.flood_all(|me| vec![request(me, "POST auth/refresh", refresh_token(me))])),
    ("POST /auth/logout", |it| it.flood_all(|me| vec![request(me, "POST auth/logout", refresh_token(me))])),
    ("POST /auth/recover", |it| {
        it.flood("POST auth/recover", json!({"username": "pest-0", "code": "x".repeat(60_000), "password": PASSWORD}))
    }),
    ("GET /me", |it| it.flood("GET me", "")),
    ("PUT /me/password", |it| it.flood("PUT me/password", json!({"current": PASSWORD, "new": PASSWORD}))),
    ("POST /me/recovery", |it| it.flood("POST me/recovery", json!({"password": PASSWORD}))),
    ("POST /me/delete", |it| it.flood_each(|_| vec![request(&guest_with_long_games(it), "POST me/delete", "")])),
    ("POST /me/tokens, DELETE /me/tokens/{id}", |it| {
        then(it, "POST me/tokens", json!({"name": "x"}), "DELETE me/tokens/{id}")
    }),
    ("POST /authorizations/preview, POST /me/authorizations", |it| {
        let request = json!({
            "response_type": "code", "client_id": "x", "redirect_uri": format!("https://app.example/{}", "x".repeat(1900)),
            "state": "&".repeat(2000), "code_challenge": "A".repeat(43), "code_challenge_method": "S256",
        });
        it.flood_as(
            &it.accounts[0],
            &[("POST authorizations/preview", request.clone()), ("POST me/authorizations", request)],
        )
    }),
    // The scene's server sends to no host that a flood could name, so the subscription is refused.
    ("GET /push/key, POST /me/push, GET /me/push, DELETE /me/push/{id}", |it| {
        let subscription =
            json!({"endpoint": "http://127.0.0.1:9/", "keys": {"p256dh": "x".repeat(60_000), "auth": ""}});
        let deleting = format!("DELETE me/push/{}", uuid::Uuid::nil());
        let routes = ["GET push/key", "GET me/push", &deleting].map(|route| (route, json!({})));
        it.flood_as(&it.accounts[0], &[&routes[..], &[("POST me/push", subscription)]].concat())
    }),
    ("GET /me/tokens", |it| it.flood_all(|me| after(20, |_| me.lasting(), request(me, "GET me/tokens", "")))),
    ("GET /users", |it| it.with_rivals().flood("GET users?limit=200", "")),
    ("GET /me/blocks", |it| it.flood_as(&it.with_rivals().accounts[1], &[("GET me/blocks?limit=200", json!({}))])),
    ("PUT /me/blocks/{username}, DELETE /me/blocks/{username}", |it| {
        let other = format!("me/blocks/{}", name_of(&it.server.guest()));
        it.flood_all(|me| ["PUT", "DELETE"].map(|method| request(me, &format!("{method} {other}"), "")).into())
    }),
    ("GET /users/{username}", |it| it.with_rivals().flood("GET users/pest-0", "")),
    ("GET /users/{username}/ratings/{ruleset}", |it| {
        it.with_rivals().flood("GET users/pest-0/ratings/barrage?limit=200", "")
    }),
    ("GET /users/{username}/against/{opponent}", |it| it.with_rivals().flood("GET users/pest-0/against/rival-0-0", "")),
    ("GET /leaderboard", |it| it.with_rivals().flood("GET leaderboard?ruleset=barrage&limit=200", "")),
    ("PATCH /admin/users/{username}, POST /admin/users/{username}/recovery, GET /admin/log", |it| {
        it.flood_as(
            it.administrator(),
            &[
                ("PATCH admin/users/pest-1", json!({"suspended": true, "reason": "x".repeat(500)})),
                ("PATCH admin/users/pest-1", json!({"suspended": false, "reason": "x".repeat(500)})),
                ("POST admin/users/pest-1/recovery", json!({})),
                ("GET admin/log?limit=200", json!({})),
            ],
        )
    }),
    ("PATCH /me", |it| it.flood("PATCH me", json!({"seal_setups": true}))),
    // Chat, reports and the site.
    ("POST /games/{id}/chat, GET /games/{id}/chat, PUT /games/{id}/chat/mute, DELETE /games/{id}/chat/mute", |it| {
        it.flood_each(|me| chatter(me, &begun(me, &it.server.guest()).at("chat")))
    }),
    (
        "POST /tournaments/{id}/rounds/{n}/boards/{board}/chat, GET /tournaments/{id}/rounds/{n}/boards/{board}/chat, \
         PUT /tournaments/{id}/rounds/{n}/boards/{board}/chat/mute, DELETE /tournaments/{id}/rounds/{n}/boards/{board}/chat/mute",
        |it| {
            let swiss = it.swiss();
            it.flood_all(|_| chatter(&swiss.organiser, &format!("{}/rounds/1/boards/1/chat", swiss.path)))
        },
    ),
    ("POST /reports", |it| {
        it.flood("POST reports", json!({"user": "pest-0", "reason": "other", "text": "x".repeat(2000)}))
    }),
    ("GET /site, PUT /admin/site", |it| {
        let site = json!({"terms": "x".repeat(25_000), "privacy": "x".repeat(25_000)});
        it.flood_as(it.administrator(), &[("PUT admin/site", site), ("GET site", json!({}))])
    }),
    (
        "GET /admin/reports, PATCH /admin/reports/{id}, GET /admin/users, GET /admin/users/{username}, \
         DELETE /admin/users/{username}/imports, DELETE /admin/tournaments/{id}/reasons",
        |it| {
            let report = it.accounts[1].post("reports", json!({"user": "pest-0", "reason": "other"}));
            let (closing, cup) = (format!("PATCH admin/reports/{}", report["id"].as_str().unwrap()), it.swiss().path);
            let routes = [
                "GET admin/reports?limit=200",
                &closing,
                "GET admin/users?limit=200",
                "GET admin/users/pest-0",
                "DELETE admin/users/pest-1/imports",
                &format!("DELETE admin/{cup}/reasons"),
            ];
            it.flood_as(it.administrator(), &routes.map(|route| (route, json!({}))))
        },
    ),
    // Starting games.
    ("GET /rulesets", |it| it.flood("GET rulesets", "")),
    ("POST /games, POST /games/{id}/abort", |it| {
        then(it, "POST games", json!({"opponent": {"bot": "master"}}), "POST games/{id}/abort")
    }),
    ("POST /games, DELETE /games/{id}, for practice", |it| {
        let from = json!({"game": &long_game(&it.accounts[0])[6..], "ply": LONG - 1});
        then(it, "POST games", json!({"from": from, "opponent": {"bot": "master"}}), "DELETE games/{id}")
    }),
    ("POST /games/match", |it| it.flood("POST games/match", json!({"clock": {"initial_s": 600}}))),
    ("POST /games/{id}/join", |it| {
        it.flood_all(|me| {
            let host = it.server.account(&format!("{}-host", name_of(me)));
            let wanted =
                json!({"from": {"game": &long_game(&host)[6..], "ply": LONG}, "opponent": {"user": name_of(me)}});
            (0..3)
                .map(|_| request(me, &format!("POST {}/join", path_of(&host.post("games", wanted.clone()))), ""))
                .collect()
        })
    }),
    ("POST /games/{id}/rematch", |it| {
        it.flood_games(resigned, &[(Red, "POST {game}/rematch", json!({})), (Blue, "POST {game}/rematch", json!({}))])
    }),
    ("GET /games", |it| it.with_rivals().flood("GET games?limit=200", "")),
    ("GET /games, searching", |it| it.flood_as(it.importer(), &[(&format!("GET {}", search("games")), json!({}))])),
    ("GET /games, searching and hanging up", |it| Leaves {
        a_second: 500,
        request: request(it.importer(), &format!("GET {}", search("games")), ""),
    }),
    ("GET /me/games", |it| {
        it.flood_as(
            it.importer(),
            &[("GET me/games?limit=200", json!({})), (&format!("GET {}", search("me/games")), json!({}))],
        )
    }),
    ("GET /me/games, hanging up", |it| Leaves {
        a_second: 500,
        request: request(it.importer(), "GET me/games?limit=200", ""),
    }),
    // Setting up.
    ("POST /setups/fill", |it| it.flood("POST setups/fill", "")),
    ("POST /setups/review", |it| it.flood("POST setups/review", "")),
    ("PUT /me/setups/{name}, GET /me/setups/{name}, DELETE /me/setups/{name}", |it| {
        it.flood_all(|me| {
            ["PUT", "GET", "DELETE"].map(|method| request(me, &format!("{method} me/setups/x"), rows())).into()
        })
    }),
    ("GET /me/setups", |it| {
        it.flood_all(|me| {
            after(
                100,
                |number| me.put(&format!("me/setups/{number}"), rows()),
                request(me, "GET me/setups?limit=200", ""),
            )
        })
    }),
    ("PUT /games/{id}/setup", |it| {
        it.flood_games(seated, &[(Red, "PUT {game}/setup", json!({"pieces": {}, "fill": true}))])
    }),
    ("PUT /games/{id}/setup/{square}, DELETE /games/{id}/setup/{square}", |it| {
        it.flood_games(
            seated,
            &[(Red, "PUT {game}/setup/a1", json!({"rank": "flag"})), (Red, "DELETE {game}/setup/a1", json!({}))],
        )
    }),
    ("POST /games/{id}/ready", |it| it.flood_games(begun, &[(Red, "POST {game}/ready", json!({}))])),
    // Playing and following.
    ("POST /games/{id}/moves", |it| it.flood_tables(|table| (0..4).map(|_| table.next_move()).collect())),
    ("POST /games/{id}/moves, refused", |it| {
        it.flood_games(begun, &[(Red, "POST {game}/moves", json!({"from": "a1", "to": "j10"}))])
    }),
    ("POST /games/{id}/moves, against the master", |it| {
        it.flood_each(|me| {
            let rules = json!({"two_squares_limit": null});
            let game = path_of(&me.post("games", json!({"rules": rules, "opponent": {"bot": "master"}})));
            me.put(&format!("{game}/setup"), json!({"pieces": {"a4": "marshal"}, "fill": true, "ready": true}));
            [("a4", "a5"), ("a5", "a4")]
                .map(|(from, to)| request(me, &format!("POST {game}/moves"), json!({"from": from, "to": to})))
                .into()
        })
    }),
    ("POST /games/{id}/draw/offer, POST /games/{id}/draw/decline, POST /games/{id}/draw/accept", |it| {
        it.flood_games(
            endless,
            &[
                (Red, "POST {game}/draw/offer", json!({})),
                (Blue, "POST {game}/draw/decline", json!({})),
                (Blue, "POST {game}/draw/accept", json!({})),
                (Red, "POST {game}/moves", json!({"from": "a1", "to": "a2"})),
                (Blue, "POST {game}/moves", json!({"from": "b10", "to": "b9"})),
                (Red, "POST {game}/moves", json!({"from": "a2", "to": "a1"})),
                (Blue, "POST {game}/moves", json!({"from": "b9", "to": "b10"})),
            ],
        )
    }),
    ("POST /games/{id}/resign", |it| it.flood_games(begun, &[(Red, "POST {game}/resign", json!({}))])),
    ("POST /games/{id}/claim", |it| it.flood_games(begun, &[(Blue, "POST {game}/claim", json!({}))])),
    ("GET /games/{id}", |it| it.flood_games(begun, &[(Red, "GET {game}", json!({}))])),
    ("GET /games/{id}, of long games", |it| it.flood_long_games("")),
    ("GET /games/{id}/events", |it| it.flood_long_games("/events")),
    ("GET /games/{id}/stream", |it| it.flood_long_games("/stream")),
    ("GET /games/{id}/stream, 900 on a fast game", |it| {
        let game = endless(&it.accounts[0], &it.accounts[1]);
        let moves = (0..4).map(|ply| {
            let mut body = Match::shuttle_move(ply);
            body["after_ply"].take();
            request(&it.accounts[usize::from(ply % 2)], &format!("POST {}", game.at("moves")), body)
        });
        let streams =
            it.accounts.iter().cycle().take(900).map(|me| vec![request(me, &format!("GET {}", game.at("stream")), "")]);
        Nuisance::Floods(streams.chain([moves.collect()]).collect())
    }),
    ("GET /me/stream", |it| {
        let me = &it.with_rivals().accounts[0];
        it.flood_all(|_| vec![Request::with_headers("GET", "me/stream", me.token(), "Last-Event-ID: 0\r\n", "")])
    }),
    ("GET /socket, moves", |it| {
        let play = |me: &Client| {
            let game = endless(me, &it.accounts[usize::from(me.session == it.accounts[0].session)]);
            Side::BOTH.map(|side| signed_in(&game.players[side], shuttles(&game, side)))
        };
        Nuisance::Sockets(it.accounts.iter().cycle().take(32).flat_map(play).collect())
    }),
    ("GET /socket, following again and again", |it| {
        let game = json!({"type": "follow", "topic": "game", "game": begun(&it.accounts[0], &it.accounts[1]).id()});
        let topics = [game, json!({"type": "follow", "topic": "me"}), json!({"type": "follow", "topic": "lobby"})];
        Nuisance::Sockets(
            it.with_rivals().accounts.iter().cycle().take(64).map(|me| signed_in(me, topics.clone())).collect(),
        )
    }),
    ("GET /socket, 900 on a fast game", |it| {
        let game = endless(&it.accounts[0], &it.accounts[1]);
        let follow = frame(&json!({"type": "follow", "topic": "game", "game": game.id()}).to_string());
        let players = Side::BOTH.map(|side| signed_in(&game.players[side], shuttles(&game, side)));
        Nuisance::Sockets(players.into_iter().chain(vec![vec![follow]; 900]).collect())
    }),
    ("GET /socket, the longest frames", |it| {
        let padded = json!({"type": "move", "game": vec![0; 30_000]});
        Nuisance::Sockets(it.accounts.iter().cycle().take(800).map(|me| signed_in(me, [padded.clone()])).collect())
    }),
    ("GET /socket, unread answers", |it| {
        let follow = frame(
            &json!({"type": "follow", "topic": "game", "game": begun(&it.accounts[0], &it.accounts[1]).id()})
                .to_string(),
        );
        Nuisance::Stalls { connections: 900, request: Request([upgrade().0, follow.0.repeat(2000)].concat()) }
    }),
    // Studying.
    ("GET /games/{id}/replay", |it| it.flood_long_games("/replay?cursor=8800&limit=200")),
    ("GET /games/{id}/replay/{ply}", |it| it.flood_long_games("/replay/8999")),
    ("GET /games/{id}/replay/{ply}/beliefs", |it| it.flood_long_games("/replay/8999/beliefs")),
    ("POST /games/{id}/replay/{ply}/judge", |it| {
        it.flood_all(|me| {
            vec![request(me, &format!("POST {}/replay/8996/judge", long_game(me)), r#"{"from": "a1", "to": "a2"}"#)]
        })
    }),
    ("GET /games/{id}/chances", |it| it.flood_long_games("/chances")),
    ("GET /games/{id}/export", |it| it.flood_long_games("/export")),
    ("POST /games/{id}/analysis, GET /games/{id}/analysis", |it| {
        it.flood_each(|me| {
            let game = long_game(me);
            ["POST", "GET"].map(|method| request(me, &format!("{method} {game}/analysis"), "")).into()
        })
    }),
    ("GET /explorer/setups", |it| it.with_rivals().flood("GET explorer/setups?ruleset=barrage", "")),
    ("GET /me/explorer/setups", |it| {
        it.flood_as(&it.with_rivals().accounts[0], &[("GET me/explorer/setups?ruleset=barrage", json!({}))])
    }),
    ("GET /exports", |it| it.with_rivals().flood("GET exports", "")),
    ("GET /me/exports", |it| it.flood_all(|me| after(5, |_| long_game(me), request(me, "GET me/exports", "")))),
    // Importing.
    ("POST /imports, DELETE /games/{id}", |it| {
        then(it, "POST imports", Match::shuttle_record(LONG), "DELETE games/{id}")
    }),
    ("POST /imports, 4 MiB with a key", |it| it.flood_all(|me| vec![keyed_import(me, "{")])),
    ("POST /imports, the same with the bulk in `rules`", |it| {
        it.flood_all(|me| vec![keyed_import(me, r#""rules":{"#)])
    }),
    ("POST /imports, without their last byte", |it| {
        let mut request = request(&it.accounts[0], "POST imports", " ".repeat(Record::LARGEST));
        request.0.pop();
        Stalls { connections: 118, request }
    }),
    ("POST /imports/archive", |it| {
        it.flood("POST imports/archive", (LONG..LONG + 4).map(Match::shuttle_record).collect::<Vec<_>>().join("\n"))
    }),
    ("POST /imports/archive, of long names", |it| archives(it, &archive_of_long_names())),
    ("POST /imports/archive, of a gigabyte of nothing", |it| archives(it, &archive_of_nothing())),
    ("PATCH /games/{id}", |it| {
        it.flood_all(|me| {
            let route = format!("PATCH {}", long_game(me));
            ["public", "private"].map(|visibility| request(me, &route, json!({"visibility": visibility}))).into()
        })
    }),
    // Tournaments.
    ("POST /tournaments, POST /tournaments/{id}/end", |it| {
        then(it, "POST tournaments", tournament(), "POST tournaments/{id}/end")
    }),
    ("PATCH /tournaments/{id}, GET /tournaments/{id}", |it| {
        it.flood_all(|me| {
            let path = format!("tournaments/{}", me.post("tournaments", tournament())["id"].as_str().unwrap());
            [("PATCH", 1), ("PATCH", 2), ("GET", 0)]
                .map(|(method, pause)| request(me, &format!("{method} {path}"), json!({"pause_s": pause})))
                .into()
        })
    }),
    ("GET /tournaments", |it| {
        it.flood_all(|me| {
            let ended = |_| {
                me.post(
                    &format!("tournaments/{}/end", me.post("tournaments", tournament())["id"].as_str().unwrap()),
                    json!({}),
                )
            };
            after(25, ended, request(me, "GET tournaments?limit=200", ""))
        })
    }),
    ("POST /tournaments/{id}/join, POST /tournaments/{id}/withdraw", |it| {
        let path = it.swiss().path;
        it.flood_all(|me| ["join", "withdraw"].map(|action| request(me, &format!("POST {path}/{action}"), "")).into())
    }),
    ("DELETE /tournaments/{id}/players/{username}", |it| {
        let swiss = it.swiss();
        let remove =
            |player| request(&swiss.organiser, &format!("DELETE {}/players/{}", swiss.path, name_of(player)), "");
        it.flood_all(|_| swiss.players.iter().map(remove).collect())
    }),
    ("POST /tournaments/{id}/rounds, PUT /tournaments/{id}/rounds/{n}/boards/{board}", |it| {
        let swiss = it.swiss();
        let ask = |route: String, body| request(&swiss.organiser, &route.replace("{it}", &swiss.path), body);
        let round = |round| {
            let result = move |board| {
                ask(format!("PUT {{it}}/rounds/{round}/boards/{board}"), json!({"result": "red", "reason": "x"}))
            };
            (1..=swiss.players.len() / 2)
                .map(result)
                .chain([ask("POST {it}/rounds".into(), json!({"round": round + 1}))])
        };
        Nuisance::Floods(vec![(5..20).flat_map(round).collect(); 2])
    }),
    ("POST /tournaments/{id}/players, PATCH /tournaments/{id}/players/{username}", |it| {
        it.flood_all(|me| {
            let settings = json!({"name": "x", "system": "swiss", "rounds": 20, "venue": "table"});
            let path = format!("tournaments/{}/players", me.post("tournaments", settings)["id"].as_str().unwrap());
            let enter = |number| {
                let name = format!("player{number}");
                [
                    request(me, &format!("POST {path}"), json!({"name": name})),
                    request(me, &format!("PATCH {path}/{name}"), json!({"seed": 1})),
                ]
            };
            (0..2000).flat_map(enter).collect()
        })
    }),
    ("PUT /tournaments/{id}/arbiters/{username}, DELETE /tournaments/{id}/arbiters/{username}", |it| {
        let swiss = it.swiss();
        let path = format!("{}/arbiters/{}", swiss.path, name_of(&swiss.players[0]));
        it.flood_all(|_| {
            ["PUT", "DELETE"].map(|method| request(&swiss.organiser, &format!("{method} {path}"), "")).into()
        })
    }),
    ("GET /tournaments/{id}/proposal", |it| {
        let mut swiss = it.swiss();
        swiss.enter_results();
        it.flood_all(|_| vec![request(&swiss.organiser, &format!("GET {}/proposal", swiss.path), "")])
    }),
    ("DELETE /tournaments/{id}/rounds/{n}", |it| {
        let swiss = it.swiss();
        let (organiser, path) = (&swiss.organiser, &swiss.path);
        let start = request(organiser, &format!("POST {path}/rounds"), json!({"round": 5}));
        Nuisance::Floods(vec![vec![start, request(organiser, &format!("DELETE {path}/rounds/5"), "")]; 2])
    }),
    ("POST /tournaments/{id}/check-in", |it| {
        let mut swiss = it.swiss();
        swiss.enter_results();
        swiss.organiser.call("PATCH", &swiss.path, json!({"window_s": 3600})).success();
        swiss.start_round();
        it.flood_all(|_| {
            swiss.players.iter().map(|it| request(it, &format!("POST {}/check-in", swiss.path), "")).collect()
        })
    }),
    ("GET /tournaments/{id}/log", |it| it.flood(&format!("GET {}/log?limit=200", it.swiss().path), "")),
    ("GET /tournaments/{id}/rounds/{n}", |it| it.flood(&format!("GET {}/rounds/1", it.swiss().path), "")),
    ("GET /tournaments/{id}/standings", |it| it.flood(&format!("GET {}/standings?limit=200", it.swiss().path), "")),
    // What needs no token, or no route.
    ("GET /healthz", |it| pages(it, "/healthz")),
    ("GET /readyz", |it| pages(it, "/readyz")),
    ("The OpenAPI document", |it| pages(it, "/openapi.json")),
    ("The largest page", |it| pages(it, "/docs/swagger-ui-bundle.js")),
    ("The metrics", |it| pages(it, "/metrics")),
    ("The longest query", |it| pages(it, &format!("/api/v1/games?{}", "status=&".repeat(8000)))),
    ("A token that is refused", |it| {
        it.flood_all(|_| vec![Request::new("GET", "me/stream", &"x".repeat(100_000), "")])
    }),
    ("Padded moves on 800 connections", |it| {
        let (me, body) = (&it.accounts[0], format!(r#"{{"from": "a1",{}"to": "j10"}}"#, " ".repeat(60_000)));
        Nuisance::Floods(vec![
            vec![request(me, &format!("POST {}", begun(me, &it.accounts[1]).at("moves")), body)];
            800
        ])
    }),
    ("Heads that are too long", |it| pages(it, &format!("/{}", "x".repeat(200_000)))),
    ("What is not HTTP", |it| it.flood_all(|_| vec![Request("\0\r\n\r\n".into())])),
    ("Unwanted bodies", |it| it.flood("POST games", " ".repeat(16 << 20))),
    ("Bodies in chunks of a byte", |it| {
        let head = "POST /api/v1/auth/refresh HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n";
        it.flood_all(|_| vec![Request(format!("{head}{}0\r\n\r\n", "1\r\n \r\n".repeat(60_000)).into())])
    }),
    ("Unread answers", |it| Stalls {
        connections: 450,
        request: Request::anonymous(&format!("/api/v1/{}/events", long_game(&it.accounts[0])), ""),
    }),
    ("Unfinished bodies", |_| Stalls {
        connections: 900,
        request: Request::anonymous("/healthz", "Transfer-Encoding: chunked\r\n"),
    }),
    ("Requests queued behind a long poll", |it| {
        let poll = request(
            &it.accounts[0],
            &format!("GET {}?after=2", path_of(&it.accounts[0].post("games", json!({"visibility": "unlisted"})))),
            "",
        );
        Stalls {
            connections: 250,
            request: Request([poll.0, Request::anonymous("/healthz", "").0.repeat(3000)].concat()),
        }
    }),
    ("Idle connections", |_| Stalls { connections: 1200, request: Request::anonymous("/healthz", "") }),
];

/// Creates something, and then does something to it.
fn then(scene: &Scene, creating: &str, body: impl ToString, next: &str) -> Nuisance {
    scene.flood_all(|me| vec![request(me, creating, body.to_string()), request(me, &next.replace("{id}", CREATED), "")])
}

fn after<T>(times: usize, prepare: impl Fn(usize) -> T, request: Request) -> Vec<Request> {
    (0..times).for_each(|number| drop(prepare(number)));
    vec![request]
}

fn pages(scene: &Scene, path: &str) -> Nuisance {
    scene.flood_all(|_| vec![Request::anonymous(path, "Accept-Encoding: gzip\r\n")])
}

/// One connection, since an address sends one archive at a time.
fn archives(scene: &Scene, archive: &[u8]) -> Nuisance {
    Nuisance::Floods(vec![vec![Request::with_headers(
        "POST",
        "imports/archive",
        scene.accounts[0].token(),
        "",
        archive,
    )]])
}

/// A short game with two million numbers in an unknown field, which is put `after` some text.
fn keyed_import(client: &Client, after: &str) -> Request {
    let record = Match::shuttle_record(4).replacen(after, &format!(r#"{after}"x":[{}0],"#, "0,".repeat(2_000_000)), 1);
    Request::with_headers("POST", "imports", client.token(), "Idempotency-Key: again\r\n", record)
}

fn guest_with_long_games(scene: &Scene) -> Client {
    let guest = scene.server.guest();
    long_game(&guest);
    guest
}

fn seated(red: &Client, blue: &Client) -> Match {
    Match::seated(red, blue, json!({}))
}

fn chatter(me: &Client, chat: &str) -> Vec<Request> {
    vec![
        request(me, &format!("POST {chat}"), json!({"text": "💣".repeat(300)})),
        request(me, &format!("GET {chat}?limit=200"), ""),
        request(me, &format!("PUT {chat}/mute"), ""),
        request(me, &format!("DELETE {chat}/mute"), ""),
    ]
}

fn begun(red: &Client, blue: &Client) -> Match {
    seated(red, blue).begin_filled()
}

fn endless(red: &Client, blue: &Client) -> Match {
    Match::endless_between(red, blue, json!({}))
}

fn resigned(red: &Client, blue: &Client) -> Match {
    let game = begun(red, blue);
    game.act(Red, "resign");
    game
}

/// What nearly matches the longest names.
fn search(list: &str) -> String {
    format!("{list}?q={}b", "a".repeat(199))
}

fn credentials(username: &str) -> Value {
    json!({"username": username, "password": PASSWORD})
}

fn refresh_token(client: &Client) -> Value {
    json!({"refresh_token": client.session["refresh_token"]})
}

fn rows() -> Value {
    json!({"rows": ["2645M29562", "7285S82B27", "4B4736B265", "3B2BFB3343"]})
}

fn tournament() -> Value {
    json!({"name": "x".repeat(80), "system": "swiss", "rounds": 20, "clock": {"initial_s": 600}})
}

fn signed_in(client: &Client, requests: impl IntoIterator<Item = Value>) -> Vec<Request> {
    [auth(client.token())].into_iter().chain(requests.into_iter().map(|request| frame(&request.to_string()))).collect()
}

/// A side's two moves in an endless game, whatever its ply.
fn shuttles(game: &Match, side: Side) -> [Value; 2] {
    [0, 2].map(|ply| {
        let mut request = game.shuttle_request(ply + side as u16);
        request["after_ply"].take();
        request
    })
}
