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

-- The only way into a log. Says for each change whether it was made: one that was decided on an old version or an old
-- draft is skipped, and fails no other. Callers sort the changes by id, so that two servers cannot deadlock.
CREATE FUNCTION append_events(changes game_change[], event_format smallint) RETURNS boolean[] LANGUAGE plpgsql AS $$
DECLARE
    c game_change;
    game_number bigint;
    made boolean[] := '{}';
    ids uuid[] := '{}';
    seqs integer[] := '{}';
    times timestamptz[] := '{}';
    texts text[] := '{}';
    news text[] := '{}';
BEGIN
    FOREACH c IN ARRAY changes LOOP
        UPDATE games SET
            version = c.read_version + cardinality(c.events), status = c.status, red = c.red, blue = c.blue,
            red_ready = c.red_ready, blue_ready = c.blue_ready, ply = c.ply, draw_offer = c.draw_offer,
            red_ms = c.red_ms, blue_ms = c.blue_ms, deadline = c.deadline,
            winner = c.winner, reason = c.reason, finished_at = c.finished_at,
            due_at = CASE WHEN c.status <> 'finished' THEN least(due_at, c.due_at) END,
            red_draft = CASE WHEN NOT c.red_ready THEN red_draft END,
            blue_draft = CASE WHEN NOT c.blue_ready THEN blue_draft END
        WHERE id = c.id AND version = c.read_version AND revision = coalesce(c.read_revision, revision)
        RETURNING number INTO game_number;
        made := made || FOUND;
        CONTINUE WHEN NOT FOUND;

        FOR i IN 1 .. cardinality(c.events) LOOP
            ids := ids || c.id;
            seqs := seqs || c.read_version + i;
        END LOOP;
        times := times || c.times;
        texts := texts || c.events;
        news := news || (c.id::text || ':' || (c.read_version + cardinality(c.events))::text);

        IF c.participants IS NOT NULL THEN
            INSERT INTO participants (game_id, user_id, number, status)
            SELECT c.id, unnest(c.participants), game_number, c.status
            ON CONFLICT (game_id, user_id) DO UPDATE SET status = excluded.status;
            PERFORM pg_notify('stratego_users', array_to_string(c.participants, ' '));
        END IF;
    END LOOP;

    IF cardinality(news) > 0 THEN
        INSERT INTO events (game_id, seq, format, at, event)
        SELECT unnest(ids), unnest(seqs), event_format, unnest(times), unnest(texts)::json;
        PERFORM pg_notify('stratego_games', array_to_string(news, ' '));
    END IF;
    RETURN made;
END $$;
