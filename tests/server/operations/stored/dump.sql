SET check_function_bodies = false;
SELECT pg_catalog.set_config('search_path', '', false);
CREATE TYPE public.game_change AS (
	id uuid,
	read_version integer,
	read_revision integer,
	events text[],
	times timestamp with time zone[],
	participants uuid[],
	due_at timestamp with time zone,
	status text,
	red uuid,
	blue uuid,
	red_ready boolean,
	blue_ready boolean,
	ply integer,
	draw_offer text,
	red_ms bigint,
	blue_ms bigint,
	deadline timestamp with time zone,
	winner text,
	reason text,
	finished_at timestamp with time zone
);
CREATE FUNCTION public.append_events(changes public.game_change[], event_format smallint) RETURNS boolean[]
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.beat(longest_gap interval, OUT moment timestamp with time zone, OUT starts timestamp with time zone[], OUT ends timestamp with time zone[]) RETURNS record
    LANGUAGE plpgsql
    AS $$
DECLARE
    latest timestamptz;
BEGIN
    -- A beat that is lost in a crash only makes the outage look a little longer.
    PERFORM set_config('synchronous_commit', 'off', true);
    SELECT at INTO latest FROM heartbeat WHERE one FOR UPDATE;
    moment := stratego_now();
    IF moment - latest > longest_gap THEN
        INSERT INTO outages VALUES (latest, moment) ON CONFLICT DO NOTHING;
    END IF;
    UPDATE heartbeat SET at = moment WHERE one;
    SELECT coalesce(array_agg(began ORDER BY ended), '{}'), coalesce(array_agg(ended ORDER BY ended), '{}')
    INTO starts, ends FROM outages;
END $$;
CREATE FUNCTION public.refuse_to_change_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'events are append-only: % is refused', TG_OP;
END $$;
CREATE FUNCTION public.stratego_now() RETURNS timestamp with time zone
    LANGUAGE sql
    AS $$ SELECT timestamptz '2026-12-25 08:42:40.171+00' $$;
CREATE TABLE public.__diesel_schema_migrations (
    version character varying(50) NOT NULL,
    run_on timestamp without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public.events (
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    format smallint NOT NULL,
    at timestamp with time zone,
    event json NOT NULL
);
CREATE SEQUENCE public.game_positions
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
CREATE TABLE public.games (
    id uuid NOT NULL,
    number bigint NOT NULL,
    ruleset text NOT NULL,
    visibility text NOT NULL,
    imported boolean NOT NULL,
    red_name text,
    blue_name text,
    version integer DEFAULT 0 NOT NULL,
    status text DEFAULT 'waiting'::text NOT NULL,
    red uuid,
    blue uuid,
    red_ready boolean DEFAULT false NOT NULL,
    blue_ready boolean DEFAULT false NOT NULL,
    ply integer DEFAULT 0 NOT NULL,
    draw_offer text,
    red_ms bigint,
    blue_ms bigint,
    deadline timestamp with time zone,
    winner text,
    reason text,
    finished_at timestamp with time zone,
    due_at timestamp with time zone,
    revision integer DEFAULT 0 NOT NULL,
    red_draft text,
    blue_draft text,
    seek text,
    sought_at timestamp with time zone,
    "position" bigint
)
WITH (fillfactor='70');
ALTER TABLE public.games ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.games_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.heartbeat (
    one boolean DEFAULT true NOT NULL,
    at timestamp with time zone,
    CONSTRAINT heartbeat_one_check CHECK (one)
);
CREATE TABLE public.idempotency_keys (
    user_id uuid NOT NULL,
    key bytea NOT NULL,
    request_sha256 bytea NOT NULL,
    game_id uuid NOT NULL,
    created_game boolean NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.installation (
    one boolean DEFAULT true NOT NULL,
    jwt_secret text,
    names_epoch bigint DEFAULT 0 NOT NULL,
    CONSTRAINT installation_one_check CHECK (one)
);
CREATE TABLE public.outages (
    began timestamp with time zone NOT NULL,
    ended timestamp with time zone NOT NULL
);
CREATE TABLE public.participants (
    game_id uuid NOT NULL,
    user_id uuid NOT NULL,
    number bigint NOT NULL,
    status text NOT NULL,
    "position" bigint
);
CREATE TABLE public.program_tokens (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    number bigint NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.program_tokens ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.program_tokens_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.ratings (
    user_id uuid NOT NULL,
    ruleset text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    losses integer NOT NULL,
    played_at timestamp with time zone NOT NULL
);
CREATE TABLE public.refresh_tokens (
    sha256 bytea NOT NULL,
    session_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.saved_setups (
    user_id uuid NOT NULL,
    name text NOT NULL,
    number bigint NOT NULL,
    symbols text NOT NULL
);
ALTER TABLE public.saved_setups ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.saved_setups_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.sessions (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.users (
    id uuid NOT NULL,
    username text NOT NULL,
    kind text NOT NULL,
    password_hash text,
    created_at timestamp with time zone NOT NULL
);
INSERT INTO public.__diesel_schema_migrations VALUES
	('20261225000001', '2026-12-25 08:26:30.482379'),
	('20261225000002', '2026-12-25 08:26:30.687423'),
	('20261225000003', '2026-12-25 08:26:30.804537'),
	('20261225000004', '2026-12-25 08:26:30.85428'),
	('20261225000005', '2026-12-25 08:26:30.898116');
INSERT INTO public.events VALUES
	('988f8e19-1e04-4a81-a994-e436de69fba2', 1, 1, '2026-12-25 08:26:31.51+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('988f8e19-1e04-4a81-a994-e436de69fba2', 2, 1, '2026-12-25 08:26:31.51+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('506ed2a4-9e98-4df1-92b0-0077323f6151', 1, 1, '2026-12-25 08:26:31.632+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('506ed2a4-9e98-4df1-92b0-0077323f6151', 2, 1, '2026-12-25 08:26:31.632+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('506ed2a4-9e98-4df1-92b0-0077323f6151', 3, 1, '2026-12-25 08:26:31.679+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('506ed2a4-9e98-4df1-92b0-0077323f6151', 4, 1, '2026-12-25 08:26:31.737+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"scout","c7":"captain","d7":"major","e7":"captain","f7":"miner","g7":"scout","h7":"scout","i7":"sergeant","j7":"lieutenant","a8":"lieutenant","b8":"general","c8":"scout","d8":"captain","e8":"bomb","f8":"colonel","g8":"sergeant","h8":"captain","i8":"scout","j8":"lieutenant","a9":"bomb","b9":"major","c9":"marshal","d9":"bomb","e9":"spy","f9":"colonel","g9":"miner","h9":"major","i9":"miner","j9":"sergeant","a10":"sergeant","b10":"scout","c10":"bomb","d10":"flag","e10":"bomb","f10":"miner","g10":"lieutenant","h10":"miner","i10":"scout","j10":"bomb"}}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 1, 1, '2026-12-25 08:26:31.81+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 2, 1, '2026-12-25 08:26:31.81+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 3, 1, '2026-12-25 08:26:31.842+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 4, 1, '2026-12-25 08:26:31.873+00', '{"type":"ready","side":"red","setup":{"a1":"miner","b1":"miner","c1":"sergeant","d1":"bomb","e1":"flag","f1":"bomb","g1":"scout","h1":"bomb","i1":"bomb","j1":"miner","a2":"miner","b2":"scout","c2":"colonel","d2":"spy","e2":"bomb","f2":"major","g2":"captain","h2":"major","i2":"miner","j2":"sergeant","a3":"marshal","b3":"scout","c3":"general","d3":"scout","e3":"captain","f3":"captain","g3":"scout","h3":"lieutenant","i3":"lieutenant","j3":"lieutenant","a4":"sergeant","b4":"lieutenant","c4":"colonel","d4":"major","e4":"scout","f4":"scout","g4":"sergeant","h4":"bomb","i4":"captain","j4":"scout"}}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 5, 1, '2026-12-25 08:26:31.938+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"captain","c7":"marshal","d7":"scout","e7":"captain","f7":"captain","g7":"major","h7":"miner","i7":"scout","j7":"colonel","a8":"lieutenant","b8":"scout","c8":"bomb","d8":"colonel","e8":"major","f8":"lieutenant","g8":"scout","h8":"spy","i8":"scout","j8":"scout","a9":"bomb","b9":"miner","c9":"miner","d9":"major","e9":"scout","f9":"bomb","g9":"miner","h9":"sergeant","i9":"general","j9":"bomb","a10":"scout","b10":"lieutenant","c10":"lieutenant","d10":"sergeant","e10":"sergeant","f10":"miner","g10":"bomb","h10":"sergeant","i10":"bomb","j10":"flag"}}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 6, 1, '2026-12-25 08:26:31.938+00', '{"type":"started"}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 1, 1, '2026-12-25 08:26:31.995+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 2, 1, '2026-12-25 08:26:31.995+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 3, 1, '2026-12-25 08:26:32.078+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 4, 1, '2026-12-25 08:26:32.112+00', '{"type":"ready","side":"red","setup":{"a1":"miner","b1":"scout","c1":"miner","d1":"bomb","e1":"miner","f1":"bomb","g1":"marshal","h1":"sergeant","i1":"bomb","j1":"flag","a2":"scout","b2":"bomb","c2":"colonel","d2":"miner","e2":"captain","f2":"sergeant","g2":"colonel","h2":"spy","i2":"scout","j2":"bomb","a3":"scout","b3":"lieutenant","c3":"scout","d3":"bomb","e3":"general","f3":"scout","g3":"lieutenant","h3":"major","i3":"sergeant","j3":"lieutenant","a4":"lieutenant","b4":"captain","c4":"miner","d4":"scout","e4":"scout","f4":"major","g4":"major","h4":"captain","i4":"sergeant","j4":"captain"}}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 5, 1, '2026-12-25 08:26:32.151+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"sergeant","c7":"captain","d7":"scout","e7":"scout","f7":"major","g7":"scout","h7":"spy","i7":"captain","j7":"lieutenant","a8":"general","b8":"captain","c8":"colonel","d8":"major","e8":"lieutenant","f8":"sergeant","g8":"scout","h8":"colonel","i8":"scout","j8":"scout","a9":"marshal","b9":"major","c9":"lieutenant","d9":"sergeant","e9":"scout","f9":"bomb","g9":"bomb","h9":"miner","i9":"captain","j9":"lieutenant","a10":"miner","b10":"bomb","c10":"miner","d10":"sergeant","e10":"bomb","f10":"flag","g10":"bomb","h10":"miner","i10":"bomb","j10":"miner"}}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 6, 1, '2026-12-25 08:26:32.151+00', '{"type":"started"}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 7, 1, '2026-12-25 08:26:32.233+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 8, 1, '2026-12-25 08:26:32.324+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 9, 1, '2026-12-25 08:26:32.427+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"colonel","outcome":"defender_wins"}}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 10, 1, '2026-12-25 08:26:32.527+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 11, 1, '2026-12-25 08:26:32.638+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 12, 1, '2026-12-25 08:26:32.697+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 13, 1, '2026-12-25 08:26:32.75+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 14, 1, '2026-12-25 08:26:32.809+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"colonel","defender":"lieutenant","outcome":"attacker_wins"}}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 7, 1, '2026-12-25 08:26:32.862+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 8, 1, '2026-12-25 08:26:32.92+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 9, 1, '2026-12-25 08:26:33.014+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"captain","defender":"lieutenant","outcome":"attacker_wins"}}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 10, 1, '2026-12-25 08:26:33.079+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 11, 1, '2026-12-25 08:26:33.179+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 14, 1, '2026-12-25 08:26:33.42+00', '{"type":"moved","ply":8,"from":"i5","to":"i4","fight":{"attacker":"captain","defender":"sergeant","outcome":"attacker_wins"}}'),
	('b251539d-e160-4855-a5cf-dd7b93010e68', 1, 1, '2026-12-25 08:26:33.475+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('b251539d-e160-4855-a5cf-dd7b93010e68', 2, 1, '2026-12-25 08:26:33.475+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 3, 1, '2026-12-25 08:26:33.784+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 4, 1, '2026-12-25 08:26:33.808+00', '{"type":"ready","side":"red","setup":{"a1":"sergeant","b1":"miner","c1":"bomb","d1":"flag","e1":"bomb","f1":"scout","g1":"miner","h1":"bomb","i1":"bomb","j1":"captain","a2":"lieutenant","b2":"captain","c2":"bomb","d2":"bomb","e2":"scout","f2":"scout","g2":"miner","h2":"lieutenant","i2":"miner","j2":"miner","a3":"colonel","b3":"sergeant","c3":"marshal","d3":"colonel","e3":"scout","f3":"general","g3":"spy","h3":"scout","i3":"sergeant","j3":"sergeant","a4":"scout","b4":"major","c4":"captain","d4":"scout","e4":"lieutenant","f4":"major","g4":"lieutenant","h4":"scout","i4":"captain","j4":"major"}}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 5, 1, '2026-12-25 08:26:33.846+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"lieutenant","c7":"colonel","d7":"marshal","e7":"captain","f7":"major","g7":"scout","h7":"miner","i7":"captain","j7":"lieutenant","a8":"general","b8":"miner","c8":"sergeant","d8":"colonel","e8":"scout","f8":"major","g8":"scout","h8":"bomb","i8":"scout","j8":"miner","a9":"lieutenant","b9":"captain","c9":"sergeant","d9":"miner","e9":"scout","f9":"sergeant","g9":"bomb","h9":"major","i9":"sergeant","j9":"scout","a10":"bomb","b10":"captain","c10":"bomb","d10":"spy","e10":"miner","f10":"bomb","g10":"flag","h10":"bomb","i10":"scout","j10":"lieutenant"}}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 6, 1, '2026-12-25 08:26:33.846+00', '{"type":"started"}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 11, 1, '2026-12-25 08:26:34.271+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 12, 1, '2026-12-25 08:26:34.323+00', '{"type":"moved","ply":6,"from":"i6","to":"i5","fight":{"attacker":"lieutenant","defender":"sergeant","outcome":"attacker_wins"}}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 9, 1, '2026-12-25 08:26:34.592+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"major","defender":"lieutenant","outcome":"attacker_wins"}}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 11, 1, '2026-12-25 08:26:34.687+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 12, 1, '2026-12-25 08:26:34.743+00', '{"type":"moved","ply":6,"from":"i6","to":"i5"}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 14, 1, '2026-12-25 08:26:34.832+00', '{"type":"moved","ply":8,"from":"i5","to":"i4","fight":{"attacker":"captain","defender":"captain","outcome":"both_lose"}}'),
	('bf516b91-1d2f-43e9-9644-5d27ff39049f', 1, 1, '2026-12-25 08:26:34.865+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('bf516b91-1d2f-43e9-9644-5d27ff39049f', 2, 1, '2026-12-25 08:26:34.865+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('8722b6c4-e6e0-4f9d-a891-460b484e5e9c', 3, 1, '2026-12-25 08:26:34.937+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 3, 1, '2026-12-25 08:26:35.095+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 4, 1, '2026-12-25 08:26:35.107+00', '{"type":"ready","side":"red","setup":{"a1":"sergeant","b1":"miner","c1":"miner","d1":"spy","e1":"sergeant","f1":"bomb","g1":"flag","h1":"bomb","i1":"scout","j1":"scout","a2":"scout","b2":"major","c2":"major","d2":"scout","e2":"miner","f2":"miner","g2":"bomb","h2":"marshal","i2":"colonel","j2":"sergeant","a3":"captain","b3":"scout","c3":"miner","d3":"scout","e3":"general","f3":"major","g3":"bomb","h3":"captain","i3":"colonel","j3":"captain","a4":"scout","b4":"lieutenant","c4":"bomb","d4":"sergeant","e4":"lieutenant","f4":"scout","g4":"bomb","h4":"captain","i4":"lieutenant","j4":"lieutenant"}}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 5, 1, '2026-12-25 08:26:35.14+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"major","c7":"scout","d7":"miner","e7":"major","f7":"captain","g7":"captain","h7":"lieutenant","i7":"scout","j7":"lieutenant","a8":"captain","b8":"bomb","c8":"colonel","d8":"scout","e8":"scout","f8":"lieutenant","g8":"colonel","h8":"scout","i8":"sergeant","j8":"sergeant","a9":"captain","b9":"marshal","c9":"major","d9":"bomb","e9":"bomb","f9":"general","g9":"spy","h9":"lieutenant","i9":"sergeant","j9":"scout","a10":"miner","b10":"sergeant","c10":"bomb","d10":"flag","e10":"bomb","f10":"miner","g10":"bomb","h10":"scout","i10":"miner","j10":"miner"}}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 6, 1, '2026-12-25 08:26:35.14+00', '{"type":"started"}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 3, 1, '2026-12-25 08:26:35.203+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 4, 1, '2026-12-25 08:26:35.242+00', '{"type":"ready","side":"red","setup":{"a1":"flag","b1":"bomb","c1":"bomb","d1":"miner","e1":"scout","f1":"scout","g1":"lieutenant","h1":"scout","i1":"miner","j1":"miner","a2":"bomb","b2":"sergeant","c2":"scout","d2":"miner","e2":"scout","f2":"colonel","g2":"miner","h2":"bomb","i2":"bomb","j2":"spy","a3":"marshal","b3":"major","c3":"lieutenant","d3":"captain","e3":"bomb","f3":"captain","g3":"major","h3":"general","i3":"sergeant","j3":"colonel","a4":"sergeant","b4":"captain","c4":"scout","d4":"scout","e4":"major","f4":"sergeant","g4":"lieutenant","h4":"captain","i4":"lieutenant","j4":"scout"}}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 7, 1, '2026-12-25 08:26:35.347+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 8, 1, '2026-12-25 08:26:35.427+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 9, 1, '2026-12-25 08:26:35.497+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"lieutenant","defender":"lieutenant","outcome":"both_lose"}}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 11, 1, '2026-12-25 08:26:35.571+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 12, 1, '2026-12-25 08:26:35.633+00', '{"type":"moved","ply":6,"from":"i6","to":"i5","fight":{"attacker":"scout","defender":"lieutenant","outcome":"defender_wins"}}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 7, 1, '2026-12-25 08:26:35.754+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 9, 1, '2026-12-25 08:26:35.845+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 10, 1, '2026-12-25 08:26:35.889+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 11, 1, '2026-12-25 08:26:35.921+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 13, 1, '2026-12-25 08:26:35.976+00', '{"type":"moved","ply":7,"from":"f4","to":"f5"}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 12, 1, '2026-12-25 08:26:33.271+00', '{"type":"moved","ply":6,"from":"i6","to":"i5"}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 13, 1, '2026-12-25 08:26:33.348+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"captain","defender":"scout","outcome":"attacker_wins"}}'),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 15, 1, '2026-12-25 08:26:33.446+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('5a0ce98d-4e1b-4b0c-97bc-d3894a389e8b', 1, 1, '2026-12-25 08:26:33.503+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('5a0ce98d-4e1b-4b0c-97bc-d3894a389e8b', 2, 1, '2026-12-25 08:26:33.503+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('5a0ce98d-4e1b-4b0c-97bc-d3894a389e8b', 3, 1, '2026-12-25 08:26:33.537+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('5a0ce98d-4e1b-4b0c-97bc-d3894a389e8b', 4, 1, '2026-12-25 08:26:33.579+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"scout","c7":"major","d7":"scout","e7":"sergeant","f7":"captain","g7":"miner","h7":"colonel","i7":"scout","j7":"lieutenant","a8":"lieutenant","b8":"spy","c8":"sergeant","d8":"marshal","e8":"scout","f8":"bomb","g8":"scout","h8":"general","i8":"captain","j8":"major","a9":"bomb","b9":"miner","c9":"scout","d9":"captain","e9":"major","f9":"colonel","g9":"bomb","h9":"lieutenant","i9":"sergeant","j9":"bomb","a10":"sergeant","b10":"scout","c10":"scout","d10":"miner","e10":"lieutenant","f10":"bomb","g10":"flag","h10":"bomb","i10":"miner","j10":"miner"}}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 1, 1, '2026-12-25 08:26:33.616+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 2, 1, '2026-12-25 08:26:33.616+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 3, 1, '2026-12-25 08:26:33.647+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 4, 1, '2026-12-25 08:26:33.674+00', '{"type":"ready","side":"red","setup":{"a1":"miner","b1":"sergeant","c1":"spy","d1":"miner","e1":"bomb","f1":"bomb","g1":"flag","h1":"bomb","i1":"bomb","j1":"miner","a2":"major","b2":"scout","c2":"bomb","d2":"colonel","e2":"lieutenant","f2":"scout","g2":"bomb","h2":"colonel","i2":"scout","j2":"scout","a3":"general","b3":"scout","c3":"major","d3":"miner","e3":"major","f3":"scout","g3":"captain","h3":"marshal","i3":"captain","j3":"captain","a4":"lieutenant","b4":"scout","c4":"captain","d4":"miner","e4":"sergeant","f4":"scout","g4":"lieutenant","h4":"lieutenant","i4":"sergeant","j4":"sergeant"}}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 5, 1, '2026-12-25 08:26:33.702+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"captain","c7":"miner","d7":"lieutenant","e7":"major","f7":"spy","g7":"general","h7":"sergeant","i7":"lieutenant","j7":"sergeant","a8":"scout","b8":"marshal","c8":"bomb","d8":"miner","e8":"sergeant","f8":"bomb","g8":"captain","h8":"scout","i8":"lieutenant","j8":"captain","a9":"major","b9":"scout","c9":"scout","d9":"scout","e9":"bomb","f9":"scout","g9":"colonel","h9":"bomb","i9":"colonel","j9":"miner","a10":"scout","b10":"lieutenant","c10":"sergeant","d10":"miner","e10":"scout","f10":"major","g10":"bomb","h10":"flag","i10":"bomb","j10":"miner"}}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 6, 1, '2026-12-25 08:26:33.702+00', '{"type":"started"}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 1, 1, '2026-12-25 08:26:33.747+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 2, 1, '2026-12-25 08:26:33.747+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 7, 1, '2026-12-25 08:26:33.96+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 8, 1, '2026-12-25 08:26:34.035+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 9, 1, '2026-12-25 08:26:34.129+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"sergeant","defender":"sergeant","outcome":"both_lose"}}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 10, 1, '2026-12-25 08:26:34.206+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 13, 1, '2026-12-25 08:26:34.391+00', '{"type":"moved","ply":7,"from":"h4","to":"h5"}'),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 14, 1, '2026-12-25 08:26:34.452+00', '{"type":"moved","ply":8,"from":"i5","to":"i4"}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 7, 1, '2026-12-25 08:26:34.512+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 8, 1, '2026-12-25 08:26:34.555+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 10, 1, '2026-12-25 08:26:34.643+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 13, 1, '2026-12-25 08:26:34.795+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"major","defender":"miner","outcome":"attacker_wins"}}'),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 15, 1, '2026-12-25 08:26:34.843+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('8722b6c4-e6e0-4f9d-a891-460b484e5e9c', 1, 1, '2026-12-25 08:26:34.903+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('8722b6c4-e6e0-4f9d-a891-460b484e5e9c', 2, 1, '2026-12-25 08:26:34.903+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('8722b6c4-e6e0-4f9d-a891-460b484e5e9c', 4, 1, '2026-12-25 08:26:35.004+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"scout","c7":"colonel","d7":"major","e7":"lieutenant","f7":"captain","g7":"captain","h7":"marshal","i7":"sergeant","j7":"sergeant","a8":"scout","b8":"miner","c8":"general","d8":"miner","e8":"scout","f8":"scout","g8":"spy","h8":"miner","i8":"captain","j8":"lieutenant","a9":"scout","b9":"scout","c9":"major","d9":"major","e9":"lieutenant","f9":"bomb","g9":"sergeant","h9":"colonel","i9":"miner","j9":"sergeant","a10":"miner","b10":"bomb","c10":"scout","d10":"lieutenant","e10":"bomb","f10":"flag","g10":"bomb","h10":"bomb","i10":"scout","j10":"bomb"}}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 14, 1, '2026-12-25 08:26:36.028+00', '{"type":"moved","ply":8,"from":"f7","to":"f6"}'),
	('da6d515c-3721-44a3-be75-89f211bb5d9b', 7, 1, '2026-12-25 08:26:39.152+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 3, 1, '2026-12-25 08:26:39.387+00', '{"type":"joined","side":"blue","player":{"account":"46e622c6-9a09-43b1-9f6b-3e7eba895d93"}}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 1, 1, '2026-12-25 08:26:35.039+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 2, 1, '2026-12-25 08:26:35.039+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 1, 1, '2026-12-25 08:26:35.179+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 2, 1, '2026-12-25 08:26:35.179+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 5, 1, '2026-12-25 08:26:35.27+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"sergeant","c7":"captain","d7":"spy","e7":"marshal","f7":"sergeant","g7":"general","h7":"colonel","i7":"lieutenant","j7":"scout","a8":"bomb","b8":"lieutenant","c8":"lieutenant","d8":"scout","e8":"scout","f8":"major","g8":"colonel","h8":"captain","i8":"major","j8":"miner","a9":"bomb","b9":"miner","c9":"scout","d9":"major","e9":"bomb","f9":"miner","g9":"bomb","h9":"lieutenant","i9":"scout","j9":"scout","a10":"scout","b10":"scout","c10":"sergeant","d10":"miner","e10":"miner","f10":"bomb","g10":"flag","h10":"bomb","i10":"sergeant","j10":"captain"}}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 6, 1, '2026-12-25 08:26:35.27+00', '{"type":"started"}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 10, 1, '2026-12-25 08:26:35.527+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 13, 1, '2026-12-25 08:26:35.683+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 14, 1, '2026-12-25 08:26:35.721+00', '{"type":"moved","ply":8,"from":"f7","to":"f6"}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 8, 1, '2026-12-25 08:26:35.793+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 12, 1, '2026-12-25 08:26:35.949+00', '{"type":"moved","ply":6,"from":"i6","to":"i5","fight":{"attacker":"lieutenant","defender":"lieutenant","outcome":"both_lose"}}'),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 15, 1, '2026-12-25 08:26:36.059+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('5a5801f9-8d10-4a8c-8c82-bcf93de1f2ef', 1, 1, '2026-12-25 08:26:36.131+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('5a5801f9-8d10-4a8c-8c82-bcf93de1f2ef', 2, 1, '2026-12-25 08:26:36.131+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 3, 1, '2026-12-25 08:26:36.258+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 4, 1, '2026-12-25 08:26:36.287+00', '{"type":"ready","side":"red","setup":{"a1":"miner","h1":"flag","h2":"bomb","b3":"general","d3":"spy","f3":"marshal","h4":"scout","j4":"scout"}}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 5, 1, '2026-12-25 08:26:36.305+00', '{"type":"ready","side":"blue","setup":{"e7":"scout","f7":"scout","g7":"marshal","d8":"spy","e8":"general","d9":"bomb","d10":"flag","e10":"miner"}}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 6, 1, '2026-12-25 08:26:36.305+00', '{"type":"started"}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 1, 1, '2026-12-25 08:26:36.335+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 2, 1, '2026-12-25 08:26:36.335+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 5, 1, '2026-12-25 08:26:36.442+00', '{"type":"ready","side":"blue","setup":{"c7":"scout","e7":"scout","c8":"general","g8":"spy","c9":"bomb","g9":"marshal","c10":"flag","j10":"miner"}}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 6, 1, '2026-12-25 08:26:36.442+00', '{"type":"started"}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 8, 1, '2026-12-25 08:26:36.494+00', '{"type":"moved","ply":2,"from":"f7","to":"f6"}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 9, 1, '2026-12-25 08:26:36.551+00', '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 14, 1, '2026-12-25 08:26:36.967+00', '{"type":"moved","ply":8,"from":"f4","to":"f3","fight":{"attacker":"scout","defender":"marshal","outcome":"defender_wins"}}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 7, 1, '2026-12-25 08:26:37.04+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 10, 1, '2026-12-25 08:26:37.352+00', '{"type":"moved","ply":4,"from":"e6","to":"e5"}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 11, 1, '2026-12-25 08:26:37.432+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('940e6b3e-da52-4597-b962-ad0f7b9ff765', 1, 1, '2026-12-25 08:26:37.728+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('940e6b3e-da52-4597-b962-ad0f7b9ff765', 2, 1, '2026-12-25 08:26:37.728+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 1, 1, '2026-12-25 08:26:38.019+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 2, 1, '2026-12-25 08:26:38.019+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 3, 1, '2026-12-25 08:26:38.058+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 8, 1, '2026-12-25 08:26:38.211+00', '{"type":"moved","ply":2,"from":"f7","to":"f6"}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 9, 1, '2026-12-25 08:26:38.259+00', '{"type":"moved","ply":3,"from":"f5","to":"f6","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 13, 1, '2026-12-25 08:26:38.529+00', '{"type":"moved","ply":7,"from":"b5","to":"b6"}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 14, 1, '2026-12-25 08:26:38.581+00', '{"type":"moved","ply":8,"from":"b8","to":"b7"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 7, 1, '2026-12-25 08:26:38.628+00', '{"type":"moved","ply":1,"from":"i4","to":"i5"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 8, 1, '2026-12-25 08:26:38.671+00', '{"type":"moved","ply":2,"from":"f7","to":"f6"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 12, 1, '2026-12-25 08:26:38.87+00', '{"type":"moved","ply":6,"from":"f5","to":"f4"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 13, 1, '2026-12-25 08:26:38.925+00', '{"type":"moved","ply":7,"from":"i7","to":"i8"}'),
	('c05752ee-64bf-4d68-a129-935b4eb27fc5', 1, 1, '2026-12-25 08:26:36.103+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('c05752ee-64bf-4d68-a129-935b4eb27fc5', 2, 1, '2026-12-25 08:26:36.103+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('5a5801f9-8d10-4a8c-8c82-bcf93de1f2ef', 3, 1, '2026-12-25 08:26:36.157+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('5a5801f9-8d10-4a8c-8c82-bcf93de1f2ef', 4, 1, '2026-12-25 08:26:36.199+00', '{"type":"ready","side":"blue","setup":{"e7":"scout","f7":"scout","c8":"spy","e8":"marshal","f8":"general","g8":"miner","f9":"bomb","f10":"flag"}}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 1, 1, '2026-12-25 08:26:36.214+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 2, 1, '2026-12-25 08:26:36.214+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 3, 1, '2026-12-25 08:26:36.376+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 4, 1, '2026-12-25 08:26:36.413+00', '{"type":"ready","side":"red","setup":{"f1":"flag","a2":"miner","f2":"bomb","i2":"spy","e3":"general","g4":"marshal","i4":"scout","j4":"scout"}}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 7, 1, '2026-12-25 08:26:36.469+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 10, 1, '2026-12-25 08:26:36.649+00', '{"type":"moved","ply":4,"from":"f6","to":"f5"}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 11, 1, '2026-12-25 08:26:36.743+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 12, 1, '2026-12-25 08:26:36.832+00', '{"type":"moved","ply":6,"from":"f5","to":"f4"}'),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 13, 1, '2026-12-25 08:26:36.886+00', '{"type":"moved","ply":7,"from":"j7","to":"j8"}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 8, 1, '2026-12-25 08:26:37.097+00', '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 9, 1, '2026-12-25 08:26:37.239+00', '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 12, 1, '2026-12-25 08:26:37.548+00', '{"type":"moved","ply":6,"from":"e5","to":"e4"}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 13, 1, '2026-12-25 08:26:37.591+00', '{"type":"moved","ply":7,"from":"j7","to":"j8"}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 14, 1, '2026-12-25 08:26:37.62+00', '{"type":"moved","ply":8,"from":"e4","to":"e3","fight":{"attacker":"scout","defender":"general","outcome":"defender_wins"}}'),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 15, 1, '2026-12-25 08:26:37.636+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('264041e6-0a4c-4265-8de4-282ea4c73552', 1, 1, '2026-12-25 08:26:37.672+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('264041e6-0a4c-4265-8de4-282ea4c73552', 2, 1, '2026-12-25 08:26:37.672+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('940e6b3e-da52-4597-b962-ad0f7b9ff765', 3, 1, '2026-12-25 08:26:37.795+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('940e6b3e-da52-4597-b962-ad0f7b9ff765', 4, 1, '2026-12-25 08:26:37.836+00', '{"type":"ready","side":"blue","setup":{"d7":"marshal","i7":"scout","h8":"general","a9":"spy","f9":"bomb","g9":"scout","c10":"miner","e10":"bomb","f10":"flag","i10":"miner"}}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 1, 1, '2026-12-25 08:26:37.863+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 2, 1, '2026-12-25 08:26:37.863+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 3, 1, '2026-12-25 08:26:37.908+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 4, 1, '2026-12-25 08:26:37.955+00', '{"type":"ready","side":"red","setup":{"b1":"miner","h1":"bomb","i1":"flag","c2":"miner","i2":"bomb","g3":"spy","h3":"marshal","i3":"general","b4":"scout","f4":"scout"}}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 5, 1, '2026-12-25 08:26:38.001+00', '{"type":"ready","side":"blue","setup":{"d7":"miner","f7":"scout","b8":"general","c8":"marshal","g8":"spy","g9":"miner","j9":"bomb","b10":"scout","i10":"bomb","j10":"flag"}}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 6, 1, '2026-12-25 08:26:38.001+00', '{"type":"started"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 4, 1, '2026-12-25 08:26:38.091+00', '{"type":"ready","side":"red","setup":{"b1":"bomb","c1":"flag","c2":"bomb","g2":"miner","d3":"spy","e3":"miner","h3":"general","d4":"marshal","e4":"scout","i4":"scout"}}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 5, 1, '2026-12-25 08:26:38.111+00', '{"type":"ready","side":"blue","setup":{"b7":"scout","c7":"general","f7":"scout","c9":"marshal","g9":"bomb","i9":"miner","j9":"miner","f10":"bomb","g10":"flag","j10":"spy"}}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 6, 1, '2026-12-25 08:26:38.111+00', '{"type":"started"}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 7, 1, '2026-12-25 08:26:38.155+00', '{"type":"moved","ply":1,"from":"f4","to":"f5"}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 10, 1, '2026-12-25 08:26:38.321+00', '{"type":"moved","ply":4,"from":"g8","to":"g7"}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 11, 1, '2026-12-25 08:26:38.42+00', '{"type":"moved","ply":5,"from":"b4","to":"b5"}'),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 12, 1, '2026-12-25 08:26:38.457+00', '{"type":"moved","ply":6,"from":"c8","to":"c7"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 9, 1, '2026-12-25 08:26:38.709+00', '{"type":"moved","ply":3,"from":"i5","to":"i6"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 10, 1, '2026-12-25 08:26:38.751+00', '{"type":"moved","ply":4,"from":"f6","to":"f5"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 11, 1, '2026-12-25 08:26:38.813+00', '{"type":"moved","ply":5,"from":"i6","to":"i7"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 14, 1, '2026-12-25 08:26:38.961+00', '{"type":"moved","ply":8,"from":"f4","to":"f3"}'),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 15, 1, '2026-12-25 08:26:38.979+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('77d62bd5-e20f-4263-afd1-24b59311ddc8', 1, 1, '2026-12-25 08:26:39.017+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"private","rated":false,"clock":null,"invited":"dcfb3543-5276-4fa7-9309-add7fa87f695","origin":"created"}'),
	('77d62bd5-e20f-4263-afd1-24b59311ddc8', 2, 1, '2026-12-25 08:26:39.017+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('da6d515c-3721-44a3-be75-89f211bb5d9b', 4, 1, '2026-12-25 08:26:39.127+00', '{"type":"ready","side":"red","setup":{"c1":"bomb","d1":"flag","i1":"spy","d2":"bomb","a3":"general","e3":"marshal","f3":"miner","i3":"scout","a4":"scout","h4":"miner"}}'),
	('bd2869d8-9497-408c-9aa9-f072d5380d98', 1, 1, '2026-12-25 08:26:39.031+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":"2974549a-643f-4986-979d-27abc80e6938","origin":"created"}'),
	('bd2869d8-9497-408c-9aa9-f072d5380d98', 2, 1, '2026-12-25 08:26:39.031+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('bd2869d8-9497-408c-9aa9-f072d5380d98', 3, 1, '2026-12-25 08:26:39.031+00', '{"type":"joined","side":"blue","player":{"account":"2974549a-643f-4986-979d-27abc80e6938"}}'),
	('bd2869d8-9497-408c-9aa9-f072d5380d98', 4, 1, '2026-12-25 08:26:39.031+00', '{"type":"ready","side":"blue","setup":{"c7":"marshal","e7":"miner","g7":"scout","j8":"general","b9":"bomb","g9":"scout","h9":"spy","a10":"bomb","b10":"flag","j10":"miner"}}'),
	('95c97284-844e-4677-b843-04be624f5f56', 1, 1, '2026-12-25 08:26:39.058+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('95c97284-844e-4677-b843-04be624f5f56', 2, 1, '2026-12-25 08:26:39.058+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('95c97284-844e-4677-b843-04be624f5f56', 3, 1, '2026-12-25 08:26:39.073+00', '{"type":"joined","side":"blue","player":{"account":"46e622c6-9a09-43b1-9f6b-3e7eba895d93"}}'),
	('95c97284-844e-4677-b843-04be624f5f56', 4, 1, '2026-12-25 08:26:39.088+00', '{"type":"finished","result":{"winner":null,"reason":"aborted"},"by":"blue"}'),
	('da6d515c-3721-44a3-be75-89f211bb5d9b', 5, 1, '2026-12-25 08:26:39.141+00', '{"type":"ready","side":"blue","setup":{"d7":"general","e7":"scout","j7":"scout","d8":"spy","g8":"marshal","g9":"bomb","j9":"miner","f10":"bomb","g10":"flag","h10":"miner"}}'),
	('da6d515c-3721-44a3-be75-89f211bb5d9b', 6, 1, '2026-12-25 08:26:39.141+00', '{"type":"started"}'),
	('7493c4db-d796-405c-90ee-a64025fecb99', 1, 1, '2026-12-25 08:26:39.284+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":5,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":{"import":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('7493c4db-d796-405c-90ee-a64025fecb99', 2, 1, '2026-12-25 08:26:39.284+00', '{"type":"joined","side":"red","player":{"imported":"ada"}}'),
	('7493c4db-d796-405c-90ee-a64025fecb99', 3, 1, '2026-12-25 08:26:39.284+00', '{"type":"joined","side":"blue","player":{"imported":"bob"}}'),
	('7493c4db-d796-405c-90ee-a64025fecb99', 4, 1, '2026-12-25 08:26:39.284+00', '{"type":"ready","side":"red","setup":{"a1":"flag","a2":"bomb","e3":"spy","f3":"miner","a4":"scout","b4":"scout","e4":"marshal","f4":"general"}}'),
	('7493c4db-d796-405c-90ee-a64025fecb99', 5, 1, '2026-12-25 08:26:39.284+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","e7":"general","f7":"marshal","i7":"miner","j7":"scout","f8":"spy","b9":"flag","c9":"bomb"}}'),
	('7493c4db-d796-405c-90ee-a64025fecb99', 6, 1, '2026-12-25 08:26:39.284+00', '{"type":"started"}'),
	('7493c4db-d796-405c-90ee-a64025fecb99', 7, 1, NULL, '{"type":"moved","ply":1,"from":"a4","to":"a7","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('7493c4db-d796-405c-90ee-a64025fecb99', 8, 1, NULL, '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('7493c4db-d796-405c-90ee-a64025fecb99', 9, 1, NULL, '{"type":"moved","ply":3,"from":"b4","to":"b9","fight":{"attacker":"scout","defender":"flag","outcome":"attacker_wins"}}'),
	('7493c4db-d796-405c-90ee-a64025fecb99', 10, 1, '2026-12-25 08:26:39.284+00', '{"type":"finished","result":{"winner":"red","reason":"flag_captured"},"by":null}'),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 4, 1, '2026-12-25 08:26:39.414+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 7, 1, '2026-12-25 08:26:39.475+00', '{"type":"draw_offered","side":"red"}'),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 9, 1, '2026-12-25 08:26:39.525+00', '{"type":"draw_offered","side":"blue"}'),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 1, 1, '2026-12-25 08:26:39.603+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":{"initial_s":600,"increment_s":5,"per_move_s":null},"invited":null,"origin":"created"}'),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 2, 1, '2026-12-25 08:26:39.603+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 3, 1, '2026-12-25 08:26:39.648+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', 5, 1, '2026-12-25 08:26:39.893+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', 6, 1, '2026-12-25 08:26:39.893+00', '{"type":"started"}'),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', 7, 1, '2026-12-25 08:26:39.941+00', '{"type":"draw_offered","side":"blue"}'),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', 8, 1, '2026-12-25 08:27:40.097+00', '{"type":"clock_adjusted","given_back_ms":60155,"until":"2026-12-25T08:27:40.048Z","clock":{"red_ms":86399951,"blue_ms":86400000}}'),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 8, 1, '2026-12-25 08:27:40.097+00', '{"type":"clock_adjusted","given_back_ms":60133,"until":"2026-12-25T08:27:40.048Z","clock":{"red_ms":604807,"blue_ms":599951}}'),
	('da6d515c-3721-44a3-be75-89f211bb5d9b', 1, 1, '2026-12-25 08:26:39.105+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":true,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created"}'),
	('da6d515c-3721-44a3-be75-89f211bb5d9b', 2, 1, '2026-12-25 08:26:39.105+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('da6d515c-3721-44a3-be75-89f211bb5d9b', 3, 1, '2026-12-25 08:26:39.115+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 1, 1, '2026-12-25 08:26:39.231+00', '{"type":"created","ruleset":"free","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":5,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":{"import":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 2, 1, '2026-12-25 08:26:39.231+00', '{"type":"joined","side":"red","player":{"imported":"ada"}}'),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 3, 1, '2026-12-25 08:26:39.231+00', '{"type":"joined","side":"blue","player":{"imported":"bob"}}'),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 4, 1, '2026-12-25 08:26:39.231+00', '{"type":"ready","side":"red","setup":{"a1":"flag","a2":"bomb","e3":"spy","f3":"miner","a4":"scout","b4":"scout","e4":"marshal","f4":"general"}}'),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 5, 1, '2026-12-25 08:26:39.231+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","e7":"general","f7":"marshal","i7":"miner","j7":"scout","f8":"spy","b9":"flag","c9":"bomb"}}'),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 6, 1, '2026-12-25 08:26:39.231+00', '{"type":"started"}'),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 7, 1, NULL, '{"type":"moved","ply":1,"from":"a4","to":"a7","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 8, 1, NULL, '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 9, 1, NULL, '{"type":"moved","ply":3,"from":"b4","to":"b9","fight":{"attacker":"scout","defender":"flag","outcome":"attacker_wins"}}'),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 10, 1, '2026-12-25 08:26:39.231+00', '{"type":"finished","result":{"winner":"red","reason":"flag_captured"},"by":null}'),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 1, 1, '2026-12-25 08:26:39.333+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 2, 1, '2026-12-25 08:26:39.333+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 5, 1, '2026-12-25 08:26:39.444+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 6, 1, '2026-12-25 08:26:39.444+00', '{"type":"started"}'),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 8, 1, '2026-12-25 08:26:39.496+00', '{"type":"draw_declined","side":"blue"}'),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', 1, 1, '2026-12-25 08:26:39.756+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":{"initial_s":null,"increment_s":null,"per_move_s":86400},"invited":null,"origin":"created"}'),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', 2, 1, '2026-12-25 08:26:39.756+00', '{"type":"joined","side":"red","player":{"account":"1963d3fd-b81b-429d-bfc9-3445c6630867"}}'),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', 3, 1, '2026-12-25 08:26:39.812+00', '{"type":"joined","side":"blue","player":{"account":"dcfb3543-5276-4fa7-9309-add7fa87f695"}}'),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', 4, 1, '2026-12-25 08:26:39.859+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 7, 1, '2026-12-25 08:26:39.915+00', '{"type":"moved","ply":1,"from":"a1","to":"a2","clock":{"red_ms":604807,"blue_ms":600000}}'),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 9, 1, '2026-12-25 08:42:40.159+00', '{"type":"finished","result":{"winner":"red","reason":"timeout"},"by":null}'),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 10, 1, '2026-12-25 08:26:39.552+00', '{"type":"finished","result":{"winner":null,"reason":"agreed_draw"},"by":"red"}'),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 4, 1, '2026-12-25 08:26:39.693+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 5, 1, '2026-12-25 08:26:39.722+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 6, 1, '2026-12-25 08:26:39.722+00', '{"type":"started"}');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES
	('988f8e19-1e04-4a81-a994-e436de69fba2', 1, 'classic', 'public', false, NULL, NULL, 2, 'waiting', '1963d3fd-b81b-429d-bfc9-3445c6630867', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:31.51+00', 0, NULL, NULL, NULL, NULL, NULL),
	('5a0ce98d-4e1b-4b0c-97bc-d3894a389e8b', 6, 'animals', 'public', false, NULL, NULL, 4, 'setup', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:33.503+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL),
	('506ed2a4-9e98-4df1-92b0-0077323f6151', 2, 'classic', 'public', false, NULL, NULL, 4, 'setup', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:31.632+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL),
	('8722b6c4-e6e0-4f9d-a891-460b484e5e9c', 10, 'tournament', 'public', false, NULL, NULL, 4, 'setup', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:34.903+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 3, 'classic', 'public', false, NULL, NULL, 14, 'playing', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:31.81+00', 0, NULL, NULL, NULL, NULL, NULL),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 12, 'tournament', 'public', false, NULL, NULL, 15, 'finished', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2026-12-25 08:26:36.059+00', NULL, 0, NULL, NULL, NULL, NULL, 3),
	('b251539d-e160-4855-a5cf-dd7b93010e68', 5, 'animals', 'public', false, NULL, NULL, 2, 'waiting', '1963d3fd-b81b-429d-bfc9-3445c6630867', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:33.475+00', 0, NULL, NULL, NULL, NULL, NULL),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 4, 'classic', 'public', false, NULL, NULL, 15, 'finished', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2026-12-25 08:26:33.446+00', NULL, 0, NULL, NULL, NULL, NULL, 1),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 7, 'animals', 'public', false, NULL, NULL, 14, 'playing', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:33.616+00', 0, NULL, NULL, NULL, NULL, NULL),
	('c05752ee-64bf-4d68-a129-935b4eb27fc5', 13, 'barrage', 'public', false, NULL, NULL, 2, 'waiting', '1963d3fd-b81b-429d-bfc9-3445c6630867', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:36.103+00', 0, NULL, NULL, NULL, NULL, NULL),
	('5a5801f9-8d10-4a8c-8c82-bcf93de1f2ef', 14, 'barrage', 'public', false, NULL, NULL, 4, 'setup', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:36.131+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL),
	('bf516b91-1d2f-43e9-9644-5d27ff39049f', 9, 'tournament', 'public', false, NULL, NULL, 2, 'waiting', '1963d3fd-b81b-429d-bfc9-3445c6630867', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:34.865+00', 0, NULL, NULL, NULL, NULL, NULL),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 8, 'animals', 'public', false, NULL, NULL, 15, 'finished', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2026-12-25 08:26:34.843+00', NULL, 0, NULL, NULL, NULL, NULL, 2),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 11, 'tournament', 'public', false, NULL, NULL, 14, 'playing', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:35.039+00', 0, NULL, NULL, NULL, NULL, NULL),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 16, 'barrage', 'public', false, NULL, NULL, 15, 'finished', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2026-12-25 08:26:37.636+00', NULL, 0, NULL, NULL, NULL, NULL, 4),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 15, 'barrage', 'public', false, NULL, NULL, 14, 'playing', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:36.214+00', 0, NULL, NULL, NULL, NULL, NULL),
	('264041e6-0a4c-4265-8de4-282ea4c73552', 17, 'duel', 'public', false, NULL, NULL, 2, 'waiting', '1963d3fd-b81b-429d-bfc9-3445c6630867', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:37.672+00', 0, NULL, NULL, NULL, NULL, NULL),
	('940e6b3e-da52-4597-b962-ad0f7b9ff765', 18, 'duel', 'public', false, NULL, NULL, 4, 'setup', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:37.728+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 20, 'duel', 'public', false, NULL, NULL, 15, 'finished', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2026-12-25 08:26:38.979+00', NULL, 0, NULL, NULL, NULL, NULL, 5),
	('77d62bd5-e20f-4263-afd1-24b59311ddc8', 21, 'classic', 'private', false, NULL, NULL, 2, 'waiting', '1963d3fd-b81b-429d-bfc9-3445c6630867', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:39.017+00', 0, NULL, NULL, NULL, NULL, NULL),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 19, 'duel', 'public', false, NULL, NULL, 14, 'playing', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:37.863+00', 0, NULL, NULL, NULL, NULL, NULL),
	('bd2869d8-9497-408c-9aa9-f072d5380d98', 22, 'duel', 'public', false, NULL, NULL, 4, 'setup', '1963d3fd-b81b-429d-bfc9-3445c6630867', '2974549a-643f-4986-979d-27abc80e6938', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 08:26:39.031+00', 0, NULL, NULL, NULL, NULL, NULL),
	('da6d515c-3721-44a3-be75-89f211bb5d9b', 24, 'duel', 'public', false, NULL, NULL, 7, 'finished', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 0, NULL, 5999989, 6000000, NULL, 'red', 'resigned', '2026-12-25 08:26:39.152+00', NULL, 0, NULL, NULL, NULL, NULL, 7),
	('95c97284-844e-4677-b843-04be624f5f56', 23, 'classic', 'unlisted', false, NULL, NULL, 4, 'finished', '1963d3fd-b81b-429d-bfc9-3445c6630867', '46e622c6-9a09-43b1-9f6b-3e7eba895d93', false, false, 0, NULL, NULL, NULL, NULL, NULL, 'aborted', '2026-12-25 08:26:39.088+00', NULL, 0, NULL, NULL, NULL, NULL, 6),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', 25, 'free', 'unlisted', true, 'ada', 'bob', 10, 'finished', NULL, NULL, true, true, 3, NULL, NULL, NULL, NULL, 'red', 'flag_captured', '2026-12-25 08:26:39.231+00', NULL, 0, NULL, NULL, NULL, NULL, 8),
	('7493c4db-d796-405c-90ee-a64025fecb99', 26, 'barrage', 'unlisted', true, 'ada', 'bob', 10, 'finished', NULL, NULL, true, true, 3, NULL, NULL, NULL, NULL, 'red', 'flag_captured', '2026-12-25 08:26:39.284+00', NULL, 0, NULL, NULL, NULL, NULL, 9),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 28, 'classic', 'public', false, NULL, NULL, 9, 'finished', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 1, NULL, 604807, 0, NULL, 'red', 'timeout', '2026-12-25 08:42:40.159+00', NULL, 0, NULL, NULL, NULL, NULL, 11),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', 27, 'classic', 'public', false, NULL, NULL, 10, 'finished', '1963d3fd-b81b-429d-bfc9-3445c6630867', '46e622c6-9a09-43b1-9f6b-3e7eba895d93', true, true, 0, NULL, NULL, NULL, NULL, NULL, 'agreed_draw', '2026-12-25 08:26:39.552+00', NULL, 0, NULL, NULL, NULL, NULL, 10),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', 29, 'classic', 'public', false, NULL, NULL, 8, 'playing', '1963d3fd-b81b-429d-bfc9-3445c6630867', 'dcfb3543-5276-4fa7-9309-add7fa87f695', true, true, 0, 'blue', 86400000, 86400000, '2026-12-26 08:27:40.048+00', NULL, NULL, NULL, '2026-12-26 08:26:39.812+00', 0, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.heartbeat VALUES
	(true, '2026-12-25 08:42:40.171+00');
INSERT INTO public.installation VALUES
	(true, NULL, 0);
INSERT INTO public.participants VALUES
	('988f8e19-1e04-4a81-a994-e436de69fba2', '1963d3fd-b81b-429d-bfc9-3445c6630867', 1, 'waiting', NULL),
	('506ed2a4-9e98-4df1-92b0-0077323f6151', '1963d3fd-b81b-429d-bfc9-3445c6630867', 2, 'setup', NULL),
	('506ed2a4-9e98-4df1-92b0-0077323f6151', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 2, 'setup', NULL),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', '1963d3fd-b81b-429d-bfc9-3445c6630867', 3, 'playing', NULL),
	('8c67487b-1ea8-46c8-80b2-a9a2de774ebe', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 3, 'playing', NULL),
	('b251539d-e160-4855-a5cf-dd7b93010e68', '1963d3fd-b81b-429d-bfc9-3445c6630867', 5, 'waiting', NULL),
	('d08291e7-1232-46d4-9286-9f7fc788795a', '1963d3fd-b81b-429d-bfc9-3445c6630867', 4, 'finished', 1),
	('d08291e7-1232-46d4-9286-9f7fc788795a', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 4, 'finished', 1),
	('5a0ce98d-4e1b-4b0c-97bc-d3894a389e8b', '1963d3fd-b81b-429d-bfc9-3445c6630867', 6, 'setup', NULL),
	('5a0ce98d-4e1b-4b0c-97bc-d3894a389e8b', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 6, 'setup', NULL),
	('7c62615a-07e9-433a-bba2-5a2088d74728', '1963d3fd-b81b-429d-bfc9-3445c6630867', 7, 'playing', NULL),
	('7c62615a-07e9-433a-bba2-5a2088d74728', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 7, 'playing', NULL),
	('bf516b91-1d2f-43e9-9644-5d27ff39049f', '1963d3fd-b81b-429d-bfc9-3445c6630867', 9, 'waiting', NULL),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', '1963d3fd-b81b-429d-bfc9-3445c6630867', 8, 'finished', 2),
	('b4b03355-cc51-48b2-8cff-a9fe273c56c9', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 8, 'finished', 2),
	('8722b6c4-e6e0-4f9d-a891-460b484e5e9c', '1963d3fd-b81b-429d-bfc9-3445c6630867', 10, 'setup', NULL),
	('8722b6c4-e6e0-4f9d-a891-460b484e5e9c', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 10, 'setup', NULL),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', '1963d3fd-b81b-429d-bfc9-3445c6630867', 11, 'playing', NULL),
	('54858e93-7d33-47c8-bbc0-0164d2789b94', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 11, 'playing', NULL),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', '1963d3fd-b81b-429d-bfc9-3445c6630867', 12, 'finished', 3),
	('5038175a-4f40-413e-b096-7e14fb7d55f9', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 12, 'finished', 3),
	('c05752ee-64bf-4d68-a129-935b4eb27fc5', '1963d3fd-b81b-429d-bfc9-3445c6630867', 13, 'waiting', NULL),
	('5a5801f9-8d10-4a8c-8c82-bcf93de1f2ef', '1963d3fd-b81b-429d-bfc9-3445c6630867', 14, 'setup', NULL),
	('5a5801f9-8d10-4a8c-8c82-bcf93de1f2ef', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 14, 'setup', NULL),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', '1963d3fd-b81b-429d-bfc9-3445c6630867', 15, 'playing', NULL),
	('d72c92a3-c00e-45f6-ab42-48d13b25813e', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 15, 'playing', NULL),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', '1963d3fd-b81b-429d-bfc9-3445c6630867', 16, 'finished', 4),
	('69466cee-6f71-4c14-9bbc-f563413fe6c8', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 16, 'finished', 4),
	('264041e6-0a4c-4265-8de4-282ea4c73552', '1963d3fd-b81b-429d-bfc9-3445c6630867', 17, 'waiting', NULL),
	('940e6b3e-da52-4597-b962-ad0f7b9ff765', '1963d3fd-b81b-429d-bfc9-3445c6630867', 18, 'setup', NULL),
	('940e6b3e-da52-4597-b962-ad0f7b9ff765', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 18, 'setup', NULL),
	('2b61a939-57f7-4d82-b17e-5a915425554d', '1963d3fd-b81b-429d-bfc9-3445c6630867', 19, 'playing', NULL),
	('2b61a939-57f7-4d82-b17e-5a915425554d', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 19, 'playing', NULL),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', '1963d3fd-b81b-429d-bfc9-3445c6630867', 20, 'finished', 5),
	('9d340c80-64a6-46d1-90dd-74a766c6fd64', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 20, 'finished', 5),
	('77d62bd5-e20f-4263-afd1-24b59311ddc8', '1963d3fd-b81b-429d-bfc9-3445c6630867', 21, 'waiting', NULL),
	('77d62bd5-e20f-4263-afd1-24b59311ddc8', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 21, 'waiting', NULL),
	('bd2869d8-9497-408c-9aa9-f072d5380d98', '1963d3fd-b81b-429d-bfc9-3445c6630867', 22, 'setup', NULL),
	('bd2869d8-9497-408c-9aa9-f072d5380d98', '2974549a-643f-4986-979d-27abc80e6938', 22, 'setup', NULL),
	('95c97284-844e-4677-b843-04be624f5f56', '1963d3fd-b81b-429d-bfc9-3445c6630867', 23, 'finished', 6),
	('95c97284-844e-4677-b843-04be624f5f56', '46e622c6-9a09-43b1-9f6b-3e7eba895d93', 23, 'finished', 6),
	('da6d515c-3721-44a3-be75-89f211bb5d9b', '1963d3fd-b81b-429d-bfc9-3445c6630867', 24, 'finished', 7),
	('da6d515c-3721-44a3-be75-89f211bb5d9b', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 24, 'finished', 7),
	('6c23fc42-b9aa-47cf-94e3-49e2040dfad9', '1963d3fd-b81b-429d-bfc9-3445c6630867', 25, 'finished', 8),
	('7493c4db-d796-405c-90ee-a64025fecb99', '1963d3fd-b81b-429d-bfc9-3445c6630867', 26, 'finished', 9),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', '1963d3fd-b81b-429d-bfc9-3445c6630867', 27, 'finished', 10),
	('bd133bb6-2fbc-4359-b94d-f7929fdeacfc', '46e622c6-9a09-43b1-9f6b-3e7eba895d93', 27, 'finished', 10),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', '1963d3fd-b81b-429d-bfc9-3445c6630867', 29, 'playing', NULL),
	('2939eaf2-f366-46ae-9a46-2a4087809fdb', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 29, 'playing', NULL),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', '1963d3fd-b81b-429d-bfc9-3445c6630867', 28, 'finished', 11),
	('a7c1acd8-5bdf-446b-85aa-c00f986fa688', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 28, 'finished', 11);
INSERT INTO public.program_tokens OVERRIDING SYSTEM VALUE VALUES
	('a50fe5a5-69af-4515-89de-9a4460334627', 'dcfb3543-5276-4fa7-9309-add7fa87f695', 1, 'bot', '2026-12-25 08:26:31.462+00');
INSERT INTO public.ratings VALUES
	('1963d3fd-b81b-429d-bfc9-3445c6630867', 'duel', 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1, 0, 0, '2026-12-25 08:26:39.152+00'),
	('dcfb3543-5276-4fa7-9309-add7fa87f695', 'duel', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0, 1, '2026-12-25 08:26:39.152+00');
INSERT INTO public.refresh_tokens VALUES
	('\x7def7708dc4823f8f9aa65e4da778ddd09542e98a100505fccbff3d4ac97682d', 'd39c8d42-dc44-4fa0-8bb6-b2c38a16cac9', '2027-03-25 08:26:31.286+00'),
	('\x353598e207c9c41a328204af9d0bc6e06d20bc5bfb0dbccdf3fe92206f5a40b8', '33d80ae8-39e7-417b-8140-9291d91a7b36', '2027-03-25 08:26:31.374+00'),
	('\xac42a1f1735aaab1792a9362c0cb96a43ae2f80b90cbe6985042f6c67f90566f', '45d5b16c-481d-4ce7-8f6d-6be528993a43', '2027-03-25 08:26:31.428+00');
INSERT INTO public.saved_setups OVERRIDING SYSTEM VALUE VALUES
	('1963d3fd-b81b-429d-bfc9-3445c6630867', 'mine', 1, '4444333335/2222222255/5666677788/M9SBBBBBBF');
INSERT INTO public.sessions VALUES
	('d39c8d42-dc44-4fa0-8bb6-b2c38a16cac9', '1963d3fd-b81b-429d-bfc9-3445c6630867', '2027-03-25 08:26:31.286+00'),
	('33d80ae8-39e7-417b-8140-9291d91a7b36', 'dcfb3543-5276-4fa7-9309-add7fa87f695', '2027-03-25 08:26:31.374+00'),
	('45d5b16c-481d-4ce7-8f6d-6be528993a43', '46e622c6-9a09-43b1-9f6b-3e7eba895d93', '2027-03-25 08:26:31.428+00');
INSERT INTO public.users VALUES
	('bcf92b73-d632-407d-9960-bbabf345290d', 'bot-random', 'builtin', NULL, '2026-12-25 08:26:30.898116+00'),
	('2974549a-643f-4986-979d-27abc80e6938', 'bot-novice', 'builtin', NULL, '2026-12-25 08:26:30.898116+00'),
	('b7591cfa-6fd4-40e6-bf98-01c89fddf694', 'bot-expert', 'builtin', NULL, '2026-12-25 08:26:30.898116+00'),
	('1963d3fd-b81b-429d-bfc9-3445c6630867', 'ada', 'user', '$argon2id$v=19$m=19456,t=2,p=1$G6fYbYW+/D+FXA3Q75u1gA$3W2TQSI0T1KDNCR8nVHHqhmbuUXpChudipr2MHmQQyQ', '2026-12-25 08:26:31.287+00'),
	('dcfb3543-5276-4fa7-9309-add7fa87f695', 'bob', 'user', '$argon2id$v=19$m=19456,t=2,p=1$AbfmStihrFJi42ugJpeieA$cE6iNzzwfaCJkvsxxoPOjCI60vbEN6IGr+jQJOuQGvA', '2026-12-25 08:26:31.392+00'),
	('46e622c6-9a09-43b1-9f6b-3e7eba895d93', 'guest-73572', 'guest', NULL, '2026-12-25 08:26:31.428+00');
SELECT pg_catalog.setval('public.game_positions', 11, true);
SELECT pg_catalog.setval('public.games_number_seq', 29, true);
SELECT pg_catalog.setval('public.program_tokens_number_seq', 1, true);
SELECT pg_catalog.setval('public.saved_setups_number_seq', 1, true);
ALTER TABLE ONLY public.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (user_id, key);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (ended);
ALTER TABLE ONLY public.participants
    ADD CONSTRAINT participants_pkey PRIMARY KEY (game_id, user_id);
ALTER TABLE ONLY public.program_tokens
    ADD CONSTRAINT program_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (user_id, ruleset);
ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT refresh_tokens_pkey PRIMARY KEY (sha256);
ALTER TABLE ONLY public.saved_setups
    ADD CONSTRAINT saved_setups_pkey PRIMARY KEY (user_id, name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX games_archived ON public.games USING btree (ruleset, "position") WHERE (("position" IS NOT NULL) AND (visibility = 'public'::text) AND (NOT imported) AND (reason <> 'aborted'::text));
CREATE INDEX games_due ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX games_listed ON public.games USING btree (status, ruleset, number) WHERE (visibility = 'public'::text);
CREATE UNIQUE INDEX games_sought ON public.games USING btree (seek) WHERE ((status = 'waiting'::text) AND (seek IS NOT NULL));
CREATE INDEX games_unsettled ON public.games USING btree (finished_at) WHERE ((status = 'finished'::text) AND ("position" IS NULL));
CREATE INDEX idempotency_keys_by_expiry ON public.idempotency_keys USING btree (expires_at);
CREATE INDEX participants_by_position ON public.participants USING btree (user_id, "position");
CREATE INDEX participants_listed ON public.participants USING btree (user_id, status, number);
CREATE INDEX program_tokens_by_user ON public.program_tokens USING btree (user_id, number);
CREATE INDEX ratings_ranked ON public.ratings USING btree (ruleset, rating, user_id);
CREATE INDEX refresh_tokens_by_expiry ON public.refresh_tokens USING btree (expires_at);
CREATE INDEX refresh_tokens_by_session ON public.refresh_tokens USING btree (session_id);
CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);
CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id);
CREATE UNIQUE INDEX users_by_name ON public.users USING btree (lower((username COLLATE "C")));
CREATE TRIGGER events_are_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_change_events();
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.program_tokens
    ADD CONSTRAINT program_tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT refresh_tokens_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saved_setups
    ADD CONSTRAINT saved_setups_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
