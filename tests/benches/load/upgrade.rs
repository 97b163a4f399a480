//! The first start on a large database of each earlier release.

use std::{sync::Arc, thread, time::Instant};

use stratego_tests::{Database, Launch, SECOND, printed, program};

use crate::vacuum_and_checkpoint;

const GAMES: usize = 100_000;
/// Copies the stored data's unrated games in turn, but for those that wait for somebody or belong to something else.
const COPY: &str = "
    WITH models AS (
        SELECT id, row_number() OVER () - 1 AS place, count(*) OVER () AS models FROM games
        WHERE status IN ('playing', 'finished') AND NOT imported AND due_at IS NULL AND NOT EXISTS (
            SELECT FROM events WHERE game_id = id AND seq = 1 AND event::text ~ '\"rated\":true|\"(rematch_of|tournament|practice)\":[^n]'
        )
    ), new AS MATERIALIZED (
        SELECT old, gen_random_uuid() AS id, nextval('games_number_seq') AS number,
            CASE WHEN status = 'finished' THEN nextval('game_positions') END AS position
        FROM generate_series(1, $1::bigint) AS copy
        JOIN (SELECT models.id AS old, place, models, status FROM models JOIN games USING (id)) AS model ON copy % models = place
    ), logged AS (
        INSERT INTO events SELECT new.id, seq, format, at, event FROM new JOIN events ON game_id = old ORDER BY 1, 2
    ), listed AS (
        INSERT INTO participants SELECT copy.* FROM new JOIN participants AS model ON game_id = old,
            jsonb_populate_record(model, to_jsonb(new) || jsonb_build_object('game_id', new.id)) AS copy
    )
    INSERT INTO games OVERRIDING SYSTEM VALUE SELECT copy.* FROM new JOIN games AS model ON model.id = old,
        jsonb_populate_record(model, to_jsonb(new)) AS copy";

pub fn measure() {
    ["0.1.0", "0.2.0"].into_iter().for_each(upgrade);
}

fn upgrade(release: &str) {
    let database = Arc::new(Database::of_release(release));
    assert_eq!(database.connect().execute(COPY, &[&(GAMES as i64)]).unwrap(), GAMES as u64);
    if release != "0.1.0" {
        // The upgrade has the explorer count again whatever it had counted.
        let counting = "INSERT INTO setup_backlog SELECT id FROM games WHERE stage = 'ended' ON CONFLICT DO NOTHING";
        database.connect().batch_execute(counting).unwrap();
    }
    vacuum_and_checkpoint(&database);

    let began = Instant::now();
    let server = Launch::on(&database).start();
    println!("From {release} with {GAMES} more games, it serves after {:.1?}", began.elapsed());
    while server.count("setup_backlog") + server.count("rating_backlog") > 0 {
        thread::sleep(SECOND);
    }
    println!("Its jobs have caught up after {:.1?}", began.elapsed());
    print!("{}", printed(program().arg("check").env("DATABASE_URL", database.url())));
}
