-- A sentence for each fault of the tournament $1.
WITH own AS (SELECT * FROM tournaments WHERE id = $1),
listed AS (SELECT * FROM tournament_players WHERE tournament_id = $1 AND (seed IS NOT NULL OR entry = 'playing')),
paired AS (SELECT * FROM tournament_rounds WHERE tournament_id = $1),
boards AS (SELECT * FROM tournament_boards WHERE tournament_id = $1),
rulings AS (SELECT round, board, arbiter FROM tournament_log WHERE tournament_id = $1 AND action = 'set_result'),
places AS (
    SELECT round, unnest(ARRAY[red, blue]) AS user_id FROM boards
    UNION ALL SELECT round, bye FROM paired WHERE bye IS NOT NULL
)

SELECT format('tournaments.players is %s, but should be %s', players, found)
FROM own, (SELECT count(*) AS found FROM listed) AS counted WHERE players <> found

UNION ALL SELECT format('user %s has seed %s, but should have %s', user_id, coalesce(seed::text, 'null'), coalesce(due::text, 'null'))
FROM (
    SELECT user_id, seed, CASE WHEN round > 0 THEN row_number() OVER (ORDER BY seed, listed.number) END AS due FROM own, listed
) AS seeds WHERE seed IS DISTINCT FROM due

UNION ALL SELECT format('tournaments.round is %s, but the stored rounds are %s', round, found)
FROM own, (SELECT ARRAY(SELECT round FROM paired ORDER BY round) AS found) AS stored
WHERE found <> ARRAY(SELECT generate_series(1, round))

UNION ALL SELECT format('it is %s in round %s', status, round)
FROM own WHERE status = 'open' AND round > 0 OR status = 'running' AND round = 0

UNION ALL SELECT format('round %s lacks a board', round)
FROM paired LEFT JOIN boards USING (round) GROUP BY round HAVING count(board) IS DISTINCT FROM max(board)

UNION ALL SELECT format('round %s has user %s more than once', round, user_id)
FROM places GROUP BY round, user_id HAVING count(*) > 1

UNION ALL SELECT format('users %s and %s meet %s times', least(red, blue), greatest(red, blue), count(*))
FROM own, boards WHERE NOT manual GROUP BY least(red, blue), greatest(red, blue), cycles HAVING count(*) > coalesce(cycles, 1)

UNION ALL SELECT format('user %s has %s byes', bye, count(*))
FROM own, paired WHERE bye IS NOT NULL GROUP BY bye, cycles HAVING count(*) > cycles

UNION ALL SELECT format('round %s has user %s, who sits it out', round, user_id)
FROM places JOIN listed USING (user_id) WHERE byes ? round::text

UNION ALL SELECT format('player %s %s', user_id, fault) FROM (
    SELECT user_id, CASE
        WHEN listed.name IS NULL AND NOT EXISTS (SELECT FROM users WHERE id = user_id) THEN 'has neither an account nor a name'
        WHEN listed.name IS NOT NULL AND venue <> 'table' THEN 'has no account, though it is played online'
        WHEN dropped_in IS NOT NULL AND entry <> 'withdrawn' THEN format('is %s, though withdrawn for forfeits', entry)
    END AS fault FROM own, listed
) AS judged WHERE fault IS NOT NULL

UNION ALL SELECT format('its log has version %s, but it has only reached %s', line.version, own.version)
FROM own, tournament_log AS line WHERE tournament_id = $1 AND line.version > own.version

UNION ALL SELECT format('it is %s, but has an ending', status) FROM own WHERE status <> 'finished' AND ending IS NOT NULL

UNION ALL SELECT format('round %s, board %s %s', round, board, fault) FROM (
    SELECT boards.round, board, CASE
        WHEN games.tournament_id IS DISTINCT FROM $1 AND game_id IS NOT NULL THEN 'has no game'
        WHEN game_id IS NOT NULL AND venue = 'table' THEN 'has a game, though it is played at a table'
        WHEN game_id IS NULL AND abs(extract(epoch FROM red_checked_in_at - blue_checked_in_at)) <= 300
            THEN 'has no game, though its players have met'
        WHEN ruled_by IN (boards.red, boards.blue) THEN 'was ruled on by one of its players'
        WHEN ruled_by IS NOT NULL AND (boards.round, board, ruled_by) NOT IN (SELECT * FROM rulings)
            THEN 'has a ruling that the log lacks'
        WHEN games.reason = 'adjudicated' AND boards.reason IS NULL THEN 'has no ruling, though its game was adjudicated'
        WHEN result IS NULL AND boards.round < own.round THEN 'is undecided, though the next round has been paired'
        WHEN result IS NULL AND reported THEN 'is undecided, though its game is marked as reported'
        WHEN result IS NOT NULL AND games.status <> 'finished' THEN 'has a result, though its game goes on'
    END AS fault
    FROM own, boards LEFT JOIN games ON games.id = game_id
) AS judged WHERE fault IS NOT NULL

UNION ALL SELECT 'its next round should start by itself, but is not scheduled' FROM own
WHERE next_round_at IS NULL AND (
    status = 'open' AND starts_at IS NOT NULL AND NOT manual
    OR status = 'running' AND pause_s IS NOT NULL AND NOT EXISTS (SELECT FROM boards WHERE result IS NULL)
        AND NOT EXISTS (
            SELECT FROM tournament_log WHERE tournament_id = $1 AND action = 'take_back_round' AND round = own.round + 1
        )
)
