ALTER TABLE tournaments
    ADD description text,
    -- The arbiters pair every round. Such a tournament has no `cycles`, and may have `rounds`.
    ADD manual boolean NOT NULL DEFAULT false,
    -- `online` or `table`. At tables `clock` may be JSON's null.
    ADD venue text NOT NULL DEFAULT 'online',
    -- `anyone`, `people` or `bots`.
    ADD entrants text NOT NULL DEFAULT 'anyone',
    ADD window_s integer,
    ADD arbiters uuid[] NOT NULL DEFAULT '{}',
    -- Why it is finished, as JSON. One that was finished before this migration has none, and keeps its standings.
    ADD ending text,
    DROP CONSTRAINT tournaments_check,
    ADD CHECK (CASE WHEN manual THEN cycles IS NULL ELSE (rounds IS NULL) <> (cycles IS NULL) END);
CREATE INDEX tournaments_by_arbiter ON tournaments USING gin (arbiters) WHERE arbiters <> '{}';

-- An entrant at tables has no account, so a player's id is no longer always a user's.
ALTER TABLE tournament_players
    DROP CONSTRAINT tournament_players_user_id_fkey,
    -- An entrant's name, and the form in which it is compared. NULL for an account.
    ADD name text,
    ADD name_key text,
    -- The seed that an arbiter has chosen before round 1.
    ADD chosen_seed integer,
    -- The rounds to sit out, with their points, such as {"3": 1}.
    ADD byes jsonb NOT NULL DEFAULT '{}',
    -- The round whose forfeit has withdrawn the player.
    ADD dropped_in integer;
CREATE UNIQUE INDEX tournament_players_by_name ON tournament_players (tournament_id, name_key) WHERE name_key IS NOT NULL;

-- Whoever is withdrawn and forfeited their last two games was withdrawn for that, unless the account has gone.
UPDATE tournament_players AS player SET dropped_in = latest.round
FROM (
    SELECT tournament_id, user_id, max(round) AS round FROM (
        SELECT tournament_id, user_id, round, result IN (side || '_forfeits', 'both_forfeit') AS forfeited,
            row_number() OVER (PARTITION BY tournament_id, user_id ORDER BY round DESC) AS age
        FROM tournament_boards, LATERAL (VALUES ('red', red), ('blue', blue)) AS seat (side, user_id)
        WHERE game_id IS NOT NULL
    ) AS seats WHERE age <= 2 AND forfeited GROUP BY tournament_id, user_id HAVING count(*) = 2
) AS latest, tournaments, users
WHERE (player.tournament_id, player.user_id) = (latest.tournament_id, latest.user_id) AND entry = 'withdrawn'
    AND tournaments.id = player.tournament_id AND status = 'running'
    AND users.id = player.user_id AND users.kind <> 'guest' AND NOT suspended;

ALTER TABLE tournament_rounds
    DROP CONSTRAINT tournament_rounds_bye_fkey,
    ADD FOREIGN KEY (tournament_id, bye) REFERENCES tournament_players,
    -- Until when its players can check in.
    ADD closes_at timestamptz;

-- A board also has no game at tables, and while its players have not met.
ALTER TABLE tournament_boards
    DROP CONSTRAINT tournament_boards_red_fkey,
    DROP CONSTRAINT tournament_boards_blue_fkey,
    ADD FOREIGN KEY (tournament_id, red) REFERENCES tournament_players,
    ADD FOREIGN KEY (tournament_id, blue) REFERENCES tournament_players,
    -- The arbiter who has set the result. NULL for a ruling from before this migration too.
    ADD ruled_by uuid,
    ADD red_checked_in_at timestamptz,
    ADD blue_checked_in_at timestamptz;
CREATE INDEX tournament_boards_ruled ON tournament_boards (game_id) WHERE reason IS NOT NULL;
CREATE INDEX tournament_boards_checked_in ON tournament_boards (tournament_id)
    WHERE game_id IS NULL AND result IS NULL AND coalesce(red_checked_in_at, blue_checked_in_at) IS NOT NULL;

-- What its arbiters have done.
CREATE TABLE tournament_log (
    tournament_id uuid NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- The tournament's version after the action.
    version integer NOT NULL,
    at timestamptz NOT NULL,
    arbiter uuid NOT NULL,
    action text NOT NULL,
    round integer,
    board integer,
    -- The player or the arbiter whom it is about.
    subject uuid,
    -- A JSON object.
    details text NOT NULL,
    PRIMARY KEY (tournament_id, version)
);
