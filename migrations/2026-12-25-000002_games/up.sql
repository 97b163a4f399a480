-- The logs. They are the games; the other tables here only help to find and change them.
CREATE TABLE events (
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    format smallint NOT NULL,
    at timestamptz,
    event json NOT NULL,
    PRIMARY KEY (game_id, seq)
);

CREATE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'events are append-only: % is refused', TG_OP;
END $$;

CREATE TRIGGER events_are_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();

-- A move changes no indexed column and finds room on its page, so it writes to none of these indexes.
CREATE TABLE games (
    id uuid PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    ruleset text NOT NULL,
    visibility text NOT NULL,
    imported boolean NOT NULL,
    red_name text,
    blue_name text,

    -- The projection of the log, written together with it.
    version integer NOT NULL DEFAULT 0,
    status text NOT NULL DEFAULT 'waiting',
    red uuid,
    blue uuid,
    red_ready boolean NOT NULL DEFAULT false,
    blue_ready boolean NOT NULL DEFAULT false,
    ply integer NOT NULL DEFAULT 0,
    draw_offer text,
    red_ms bigint,
    blue_ms bigint,
    deadline timestamptz,
    winner text,
    reason text,
    finished_at timestamptz,

    -- Nothing is due before this. It may be early, which spares most moves from changing it.
    due_at timestamptz,

    -- Drafts are no events, so they have a count of their own.
    revision integer NOT NULL DEFAULT 0,
    red_draft text,
    blue_draft text,

    -- Quick pairing: the settings that are sought, and when the seeker was last heard from.
    seek text,
    sought_at timestamptz,

    -- Given after the end, in the order of commits, once ratings have counted the game.
    position bigint
) WITH (fillfactor = 70);
CREATE SEQUENCE game_positions;

CREATE INDEX games_listed ON games (status, ruleset, number) WHERE visibility = 'public';
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX games_sought ON games (seek) WHERE status = 'waiting' AND seek IS NOT NULL;
CREATE INDEX games_unsettled ON games (finished_at) WHERE status = 'finished' AND position IS NULL;
CREATE INDEX games_archived ON games (ruleset, position)
    WHERE position IS NOT NULL AND visibility = 'public' AND NOT imported AND reason <> 'aborted';

-- Whose game is which: the players, the invited and the importer.
CREATE TABLE participants (
    game_id uuid NOT NULL,
    user_id uuid NOT NULL,
    number bigint NOT NULL,
    status text NOT NULL,
    position bigint,
    PRIMARY KEY (game_id, user_id)
);
CREATE INDEX participants_listed ON participants (user_id, status, number);
CREATE INDEX participants_by_position ON participants (user_id, position);

CREATE TYPE game_change AS (
    id uuid,
    read_version integer,
    read_revision integer,
    events text[],
    times timestamptz[],
    -- NULL unless they or the status have changed.
    participants uuid[],
    due_at timestamptz,
    status text,
    red uuid,
    blue uuid,
    red_ready boolean,
    blue_ready boolean,
    ply integer,
    draw_offer text,
    red_ms bigint,
    blue_ms bigint,
    deadline timestamptz,
    winner text,
    reason text,
    finished_at timestamptz
);

-- The way into a log. Answers with the places of the changes that were made: one that was decided on an old
-- version or an old draft is skipped, and fails no other. Of two for one game, the second is skipped.
--
-- The rows are found by `= ANY` and not by a join, which leaves the planner one way: along the index, in the order of
-- their ids. So two servers cannot deadlock.
CREATE FUNCTION append_events(ids uuid[], changes game_change[], event_format smallint) RETURNS integer[]
LANGUAGE plpgsql AS $$
DECLARE
    made integer[];
    regrouped game_change[];
    news text;
    one game_change;
BEGIN
    WITH changed AS (
        UPDATE games SET (
            version, status, red, blue, red_ready, blue_ready, ply, draw_offer, red_ms, blue_ms, deadline,
            winner, reason, finished_at, due_at, red_draft, blue_draft
        ) = (
            SELECT (c).read_version + cardinality((c).events), (c).status, (c).red, (c).blue, (c).red_ready,
                (c).blue_ready, (c).ply, (c).draw_offer, (c).red_ms, (c).blue_ms, (c).deadline,
                (c).winner, (c).reason, (c).finished_at,
                CASE WHEN (c).status <> 'finished' THEN least(due_at, (c).due_at) END,
                CASE WHEN NOT (c).red_ready THEN red_draft END,
                CASE WHEN NOT (c).blue_ready THEN blue_draft END
            -- The offset keeps the search from being repeated for every column.
            FROM (SELECT changes[array_position(ids, id)] AS c OFFSET 0) AS own
        )
        WHERE id = ANY (ids) AND version = (changes[array_position(ids, id)]).read_version
            AND revision = coalesce((changes[array_position(ids, id)]).read_revision, revision)
        RETURNING id, version, array_position(ids, id) AS place, changes[array_position(ids, id)] AS c
    ), logged AS (
        INSERT INTO events (game_id, seq, format, at, event)
        SELECT id, generate_series((c).read_version + 1, version), event_format, unnest((c).times), unnest((c).events)::json
        FROM changed
    )
    SELECT array_agg(place), array_agg(c) FILTER (WHERE (c).participants IS NOT NULL),
        string_agg(id::text || ':' || version::text, ' ')
    INTO made, regrouped, news FROM changed;

    IF made IS NULL THEN
        RETURN '{}';
    END IF;
    FOREACH one IN ARRAY coalesce(regrouped, '{}') LOOP
        INSERT INTO participants (game_id, user_id, number, status)
        SELECT id, unnest(one.participants), number, status FROM games WHERE id = one.id
        ON CONFLICT (game_id, user_id) DO UPDATE SET status = excluded.status;
        PERFORM pg_notify('stratego_users', array_to_string(one.participants, ' '));
    END LOOP;
    PERFORM pg_notify('stratego_games', news);
    RETURN made;
END $$;

-- The same for what nearly all changes are: one event in a game that goes on. It costs a third less.
CREATE FUNCTION append_plays(
    ids uuid[], read_versions integer[], texts text[], times timestamptz[], event_format smallint, plies integer[],
    draw_offers text[], reds_ms bigint[], blues_ms bigint[], deadlines timestamptz[], dues_at timestamptz[]
) RETURNS integer[] LANGUAGE plpgsql AS $$
DECLARE
    made integer[];
    news text;
BEGIN
    WITH changed AS (
        UPDATE games SET version = version + 1, (ply, draw_offer, red_ms, blue_ms, deadline, due_at) = (
            SELECT plies[i], draw_offers[i], reds_ms[i], blues_ms[i], deadlines[i], least(due_at, dues_at[i])
            FROM (SELECT array_position(ids, id) AS i OFFSET 0) AS own
        )
        WHERE id = ANY (ids) AND version = read_versions[array_position(ids, id)]
        RETURNING id, version, array_position(ids, id) AS i
    ), logged AS (
        INSERT INTO events (game_id, seq, format, at, event)
        SELECT id, version, event_format, times[i], texts[i]::json FROM changed
    )
    SELECT array_agg(i), string_agg(id::text || ':' || version::text, ' ') INTO made, news FROM changed;

    IF made IS NULL THEN
        RETURN '{}';
    END IF;
    PERFORM pg_notify('stratego_games', news);
    RETURN made;
END $$;
