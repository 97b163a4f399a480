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
CREATE FUNCTION public.append_events(ids uuid[], changes public.game_change[], event_format smallint) RETURNS integer[]
    LANGUAGE plpgsql
    AS $$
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
CREATE FUNCTION public.append_plays(ids uuid[], read_versions integer[], texts text[], times timestamp with time zone[], event_format smallint, plies integer[], draw_offers text[], reds_ms bigint[], blues_ms bigint[], deadlines timestamp with time zone[], dues_at timestamp with time zone[]) RETURNS integer[]
    LANGUAGE plpgsql
    AS $$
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
    AS $$ SELECT timestamptz '2026-12-25 09:53:44.496+00' $$;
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
	('20261225000001', '2026-12-25 09:37:42.637594'),
	('20261225000002', '2026-12-25 09:37:42.671568'),
	('20261225000003', '2026-12-25 09:37:42.694645'),
	('20261225000004', '2026-12-25 09:37:42.701446'),
	('20261225000005', '2026-12-25 09:37:42.708486');
INSERT INTO public.events VALUES
	('965ec56a-a9b1-46fe-bd5c-eada6298a2cb', 1, 1, '2026-12-25 09:37:42.935+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('965ec56a-a9b1-46fe-bd5c-eada6298a2cb', 2, 1, '2026-12-25 09:37:42.935+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('ac1c6a63-ed20-4393-a114-f839a235c858', 1, 1, '2026-12-25 09:37:42.949+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('ac1c6a63-ed20-4393-a114-f839a235c858', 2, 1, '2026-12-25 09:37:42.949+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('ac1c6a63-ed20-4393-a114-f839a235c858', 3, 1, '2026-12-25 09:37:42.955+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('ac1c6a63-ed20-4393-a114-f839a235c858', 4, 1, '2026-12-25 09:37:42.963+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"captain","c7":"lieutenant","d7":"scout","e7":"scout","f7":"scout","g7":"major","h7":"spy","i7":"sergeant","j7":"scout","a8":"captain","b8":"captain","c8":"bomb","d8":"general","e8":"scout","f8":"captain","g8":"colonel","h8":"lieutenant","i8":"lieutenant","j8":"scout","a9":"bomb","b9":"marshal","c9":"lieutenant","d9":"bomb","e9":"colonel","f9":"sergeant","g9":"miner","h9":"major","i9":"miner","j9":"major","a10":"miner","b10":"miner","c10":"bomb","d10":"flag","e10":"bomb","f10":"sergeant","g10":"scout","h10":"sergeant","i10":"bomb","j10":"miner"}}'),
	('d11877c1-1995-4865-a002-202003098e56', 1, 1, '2026-12-25 09:37:42.968+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('d11877c1-1995-4865-a002-202003098e56', 2, 1, '2026-12-25 09:37:42.968+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('d11877c1-1995-4865-a002-202003098e56', 3, 1, '2026-12-25 09:37:42.973+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('d11877c1-1995-4865-a002-202003098e56', 4, 1, '2026-12-25 09:37:42.977+00', '{"type":"ready","side":"red","setup":{"a1":"flag","b1":"bomb","c1":"spy","d1":"lieutenant","e1":"scout","f1":"bomb","g1":"miner","h1":"bomb","i1":"bomb","j1":"miner","a2":"bomb","b2":"scout","c2":"major","d2":"bomb","e2":"miner","f2":"captain","g2":"scout","h2":"scout","i2":"scout","j2":"miner","a3":"sergeant","b3":"colonel","c3":"sergeant","d3":"captain","e3":"scout","f3":"sergeant","g3":"major","h3":"lieutenant","i3":"miner","j3":"captain","a4":"marshal","b4":"major","c4":"scout","d4":"general","e4":"scout","f4":"lieutenant","g4":"captain","h4":"colonel","i4":"lieutenant","j4":"sergeant"}}'),
	('d11877c1-1995-4865-a002-202003098e56', 5, 1, '2026-12-25 09:37:42.983+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"sergeant","c7":"colonel","d7":"captain","e7":"scout","f7":"major","g7":"lieutenant","h7":"miner","i7":"major","j7":"lieutenant","a8":"general","b8":"captain","c8":"lieutenant","d8":"marshal","e8":"colonel","f8":"scout","g8":"miner","h8":"scout","i8":"scout","j8":"sergeant","a9":"sergeant","b9":"scout","c9":"bomb","d9":"scout","e9":"bomb","f9":"scout","g9":"sergeant","h9":"captain","i9":"major","j9":"spy","a10":"miner","b10":"lieutenant","c10":"bomb","d10":"bomb","e10":"flag","f10":"bomb","g10":"miner","h10":"bomb","i10":"captain","j10":"miner"}}'),
	('d11877c1-1995-4865-a002-202003098e56', 6, 1, '2026-12-25 09:37:42.983+00', '{"type":"started"}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 1, 1, '2026-12-25 09:37:42.988+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 2, 1, '2026-12-25 09:37:42.988+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 3, 1, '2026-12-25 09:37:42.993+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 4, 1, '2026-12-25 09:37:42.997+00', '{"type":"ready","side":"red","setup":{"a1":"captain","b1":"miner","c1":"captain","d1":"bomb","e1":"flag","f1":"bomb","g1":"spy","h1":"miner","i1":"sergeant","j1":"miner","a2":"lieutenant","b2":"scout","c2":"lieutenant","d2":"miner","e2":"bomb","f2":"major","g2":"miner","h2":"scout","i2":"major","j2":"sergeant","a3":"scout","b3":"bomb","c3":"scout","d3":"scout","e3":"scout","f3":"colonel","g3":"lieutenant","h3":"marshal","i3":"major","j3":"colonel","a4":"scout","b4":"sergeant","c4":"bomb","d4":"general","e4":"captain","f4":"lieutenant","g4":"bomb","h4":"sergeant","i4":"scout","j4":"captain"}}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 5, 1, '2026-12-25 09:37:43.002+00', '{"type":"ready","side":"blue","setup":{"a7":"lieutenant","b7":"scout","c7":"scout","d7":"lieutenant","e7":"sergeant","f7":"major","g7":"sergeant","h7":"major","i7":"scout","j7":"lieutenant","a8":"scout","b8":"scout","c8":"captain","d8":"sergeant","e8":"miner","f8":"major","g8":"colonel","h8":"marshal","i8":"colonel","j8":"scout","a9":"spy","b9":"captain","c9":"lieutenant","d9":"captain","e9":"general","f9":"bomb","g9":"bomb","h9":"captain","i9":"miner","j9":"miner","a10":"bomb","b10":"miner","c10":"scout","d10":"miner","e10":"sergeant","f10":"bomb","g10":"flag","h10":"bomb","i10":"scout","j10":"bomb"}}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 6, 1, '2026-12-25 09:37:43.002+00', '{"type":"started"}'),
	('d11877c1-1995-4865-a002-202003098e56', 7, 1, '2026-12-25 09:37:43.012+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('d11877c1-1995-4865-a002-202003098e56', 8, 1, '2026-12-25 09:37:43.024+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('d11877c1-1995-4865-a002-202003098e56', 9, 1, '2026-12-25 09:37:43.033+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"sergeant","defender":"lieutenant","outcome":"defender_wins"}}'),
	('d11877c1-1995-4865-a002-202003098e56', 10, 1, '2026-12-25 09:37:43.042+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('d11877c1-1995-4865-a002-202003098e56', 11, 1, '2026-12-25 09:37:43.051+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('d11877c1-1995-4865-a002-202003098e56', 12, 1, '2026-12-25 09:37:43.06+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('d11877c1-1995-4865-a002-202003098e56', 13, 1, '2026-12-25 09:37:43.069+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('d11877c1-1995-4865-a002-202003098e56', 14, 1, '2026-12-25 09:37:43.079+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"lieutenant","defender":"captain","outcome":"defender_wins"}}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 7, 1, '2026-12-25 09:37:43.089+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 8, 1, '2026-12-25 09:37:43.1+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 10, 1, '2026-12-25 09:37:43.717+00', '{"type":"moved","ply":4,"from":"i6","to":"i5"}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 9, 1, '2026-12-25 09:37:43.11+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"captain","defender":"lieutenant","outcome":"attacker_wins"}}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 10, 1, '2026-12-25 09:37:43.121+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 11, 1, '2026-12-25 09:37:43.132+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 12, 1, '2026-12-25 09:37:43.143+00', '{"type":"moved","ply":6,"from":"i6","to":"i5"}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 13, 1, '2026-12-25 09:37:43.159+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"captain","defender":"scout","outcome":"attacker_wins"}}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 14, 1, '2026-12-25 09:37:43.167+00', '{"type":"moved","ply":8,"from":"i5","to":"i4","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 15, 1, '2026-12-25 09:37:43.17+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('025ccbd9-e7e8-4594-b9b2-2e81bcbef4cb', 1, 1, '2026-12-25 09:37:43.183+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('025ccbd9-e7e8-4594-b9b2-2e81bcbef4cb', 2, 1, '2026-12-25 09:37:43.183+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('e2452ea4-c7c1-4e14-99de-26a289201ac1', 1, 1, '2026-12-25 09:37:43.189+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('e2452ea4-c7c1-4e14-99de-26a289201ac1', 2, 1, '2026-12-25 09:37:43.189+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('e2452ea4-c7c1-4e14-99de-26a289201ac1', 3, 1, '2026-12-25 09:37:43.196+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('e2452ea4-c7c1-4e14-99de-26a289201ac1', 4, 1, '2026-12-25 09:37:43.203+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"lieutenant","c7":"colonel","d7":"general","e7":"sergeant","f7":"lieutenant","g7":"major","h7":"marshal","i7":"sergeant","j7":"captain","a8":"scout","b8":"scout","c8":"captain","d8":"colonel","e8":"scout","f8":"major","g8":"scout","h8":"bomb","i8":"lieutenant","j8":"sergeant","a9":"scout","b9":"major","c9":"captain","d9":"scout","e9":"spy","f9":"miner","g9":"bomb","h9":"bomb","i9":"miner","j9":"scout","a10":"scout","b10":"sergeant","c10":"lieutenant","d10":"miner","e10":"miner","f10":"bomb","g10":"flag","h10":"bomb","i10":"bomb","j10":"miner"}}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 1, 1, '2026-12-25 09:37:43.21+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 2, 1, '2026-12-25 09:37:43.21+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 3, 1, '2026-12-25 09:37:43.216+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 4, 1, '2026-12-25 09:37:43.22+00', '{"type":"ready","side":"red","setup":{"a1":"captain","b1":"sergeant","c1":"scout","d1":"miner","e1":"bomb","f1":"flag","g1":"bomb","h1":"lieutenant","i1":"lieutenant","j1":"scout","a2":"bomb","b2":"scout","c2":"colonel","d2":"miner","e2":"miner","f2":"bomb","g2":"miner","h2":"scout","i2":"sergeant","j2":"bomb","a3":"bomb","b3":"major","c3":"general","d3":"marshal","e3":"scout","f3":"scout","g3":"captain","h3":"colonel","i3":"scout","j3":"major","a4":"sergeant","b4":"sergeant","c4":"captain","d4":"spy","e4":"lieutenant","f4":"scout","g4":"miner","h4":"major","i4":"captain","j4":"lieutenant"}}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 5, 1, '2026-12-25 09:37:43.224+00', '{"type":"ready","side":"blue","setup":{"a7":"spy","b7":"lieutenant","c7":"colonel","d7":"scout","e7":"sergeant","f7":"scout","g7":"lieutenant","h7":"captain","i7":"sergeant","j7":"major","a8":"sergeant","b8":"scout","c8":"scout","d8":"marshal","e8":"general","f8":"miner","g8":"miner","h8":"lieutenant","i8":"colonel","j8":"bomb","a9":"bomb","b9":"miner","c9":"major","d9":"major","e9":"bomb","f9":"scout","g9":"miner","h9":"captain","i9":"miner","j9":"sergeant","a10":"flag","b10":"bomb","c10":"bomb","d10":"captain","e10":"scout","f10":"captain","g10":"scout","h10":"scout","i10":"bomb","j10":"lieutenant"}}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 6, 1, '2026-12-25 09:37:43.224+00', '{"type":"started"}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 1, 1, '2026-12-25 09:37:43.229+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 2, 1, '2026-12-25 09:37:43.229+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 3, 1, '2026-12-25 09:37:43.235+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 4, 1, '2026-12-25 09:37:43.239+00', '{"type":"ready","side":"red","setup":{"a1":"miner","b1":"lieutenant","c1":"bomb","d1":"flag","e1":"bomb","f1":"scout","g1":"miner","h1":"sergeant","i1":"sergeant","j1":"miner","a2":"general","b2":"bomb","c2":"major","d2":"bomb","e2":"colonel","f2":"miner","g2":"scout","h2":"bomb","i2":"scout","j2":"captain","a3":"scout","b3":"captain","c3":"scout","d3":"scout","e3":"major","f3":"spy","g3":"miner","h3":"bomb","i3":"scout","j3":"colonel","a4":"sergeant","b4":"captain","c4":"marshal","d4":"captain","e4":"lieutenant","f4":"lieutenant","g4":"sergeant","h4":"scout","i4":"major","j4":"lieutenant"}}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 5, 1, '2026-12-25 09:37:43.244+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"captain","c7":"major","d7":"major","e7":"miner","f7":"sergeant","g7":"lieutenant","h7":"major","i7":"lieutenant","j7":"lieutenant","a8":"bomb","b8":"scout","c8":"sergeant","d8":"miner","e8":"bomb","f8":"marshal","g8":"bomb","h8":"general","i8":"captain","j8":"scout","a9":"bomb","b9":"scout","c9":"scout","d9":"spy","e9":"scout","f9":"colonel","g9":"miner","h9":"lieutenant","i9":"captain","j9":"sergeant","a10":"flag","b10":"bomb","c10":"captain","d10":"sergeant","e10":"bomb","f10":"scout","g10":"miner","h10":"scout","i10":"colonel","j10":"miner"}}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 6, 1, '2026-12-25 09:37:43.244+00', '{"type":"started"}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 7, 1, '2026-12-25 09:37:43.254+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 8, 1, '2026-12-25 09:37:43.263+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 8, 1, '2026-12-25 09:37:43.337+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 9, 1, '2026-12-25 09:37:43.274+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"lieutenant","defender":"major","outcome":"defender_wins"}}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 10, 1, '2026-12-25 09:37:43.283+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 11, 1, '2026-12-25 09:37:43.292+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 12, 1, '2026-12-25 09:37:43.302+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 13, 1, '2026-12-25 09:37:43.312+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 14, 1, '2026-12-25 09:37:43.32+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"major","defender":"major","outcome":"both_lose"}}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 7, 1, '2026-12-25 09:37:43.327+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 5, 1, '2026-12-25 09:37:43.441+00', '{"type":"ready","side":"blue","setup":{"a7":"major","b7":"sergeant","c7":"captain","d7":"miner","e7":"scout","f7":"major","g7":"miner","h7":"lieutenant","i7":"scout","j7":"sergeant","a8":"sergeant","b8":"captain","c8":"general","d8":"scout","e8":"scout","f8":"spy","g8":"scout","h8":"bomb","i8":"colonel","j8":"captain","a9":"bomb","b9":"sergeant","c9":"captain","d9":"colonel","e9":"major","f9":"bomb","g9":"bomb","h9":"marshal","i9":"scout","j9":"scout","a10":"flag","b10":"bomb","c10":"lieutenant","d10":"miner","e10":"miner","f10":"bomb","g10":"scout","h10":"miner","i10":"lieutenant","j10":"lieutenant"}}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 6, 1, '2026-12-25 09:37:43.441+00', '{"type":"started"}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 7, 1, '2026-12-25 09:37:43.449+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 8, 1, '2026-12-25 09:37:43.458+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 9, 1, '2026-12-25 09:37:43.467+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"lieutenant","outcome":"defender_wins"}}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 10, 1, '2026-12-25 09:37:43.475+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 11, 1, '2026-12-25 09:37:43.482+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 12, 1, '2026-12-25 09:37:43.49+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 13, 1, '2026-12-25 09:37:43.497+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 14, 1, '2026-12-25 09:37:43.505+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"lieutenant","defender":"scout","outcome":"attacker_wins"}}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 7, 1, '2026-12-25 09:37:43.512+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 8, 1, '2026-12-25 09:37:43.52+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 9, 1, '2026-12-25 09:37:43.531+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"captain","defender":"sergeant","outcome":"attacker_wins"}}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 10, 1, '2026-12-25 09:37:43.54+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 11, 1, '2026-12-25 09:37:43.547+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 12, 1, '2026-12-25 09:37:43.554+00', '{"type":"moved","ply":6,"from":"i6","to":"i5"}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 13, 1, '2026-12-25 09:37:43.564+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"captain","defender":"captain","outcome":"both_lose"}}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 14, 1, '2026-12-25 09:37:43.573+00', '{"type":"moved","ply":8,"from":"i5","to":"i4","fight":{"attacker":"scout","defender":"lieutenant","outcome":"defender_wins"}}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 15, 1, '2026-12-25 09:37:43.577+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('f70b15ef-5cfc-47e3-a123-22d2efec4d1f', 1, 1, '2026-12-25 09:37:43.582+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('f70b15ef-5cfc-47e3-a123-22d2efec4d1f', 2, 1, '2026-12-25 09:37:43.582+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('9cce1817-e177-498e-874c-751a6f33ee84', 1, 1, '2026-12-25 09:37:43.588+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('9cce1817-e177-498e-874c-751a6f33ee84', 2, 1, '2026-12-25 09:37:43.588+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('9cce1817-e177-498e-874c-751a6f33ee84', 3, 1, '2026-12-25 09:37:43.595+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('9cce1817-e177-498e-874c-751a6f33ee84', 4, 1, '2026-12-25 09:37:43.604+00', '{"type":"ready","side":"blue","setup":{"c7":"general","f7":"scout","a9":"marshal","c9":"miner","d9":"spy","e9":"bomb","e10":"flag","g10":"scout"}}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 1, 1, '2026-12-25 09:37:43.608+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 2, 1, '2026-12-25 09:37:43.608+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 3, 1, '2026-12-25 09:37:43.614+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 4, 1, '2026-12-25 09:37:43.619+00', '{"type":"ready","side":"red","setup":{"d1":"miner","g1":"flag","j1":"scout","f2":"spy","g2":"bomb","e3":"general","f4":"scout","g4":"marshal"}}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 5, 1, '2026-12-25 09:37:43.623+00', '{"type":"ready","side":"blue","setup":{"b7":"general","f7":"scout","h7":"marshal","d8":"scout","d9":"miner","j9":"bomb","g10":"spy","j10":"flag"}}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 6, 1, '2026-12-25 09:37:43.623+00', '{"type":"started"}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 1, 1, '2026-12-25 09:37:43.627+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 2, 1, '2026-12-25 09:37:43.627+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 3, 1, '2026-12-25 09:37:43.632+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 4, 1, '2026-12-25 09:37:43.635+00', '{"type":"ready","side":"red","setup":{"a1":"general","c1":"flag","c2":"bomb","a3":"scout","j3":"marshal","b4":"scout","d4":"miner","g4":"spy"}}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 5, 1, '2026-12-25 09:37:43.639+00', '{"type":"ready","side":"blue","setup":{"f7":"miner","i7":"scout","a8":"scout","h8":"general","a9":"marshal","e9":"bomb","e10":"flag","j10":"spy"}}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 6, 1, '2026-12-25 09:37:43.639+00', '{"type":"started"}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 9, 1, '2026-12-25 09:37:43.344+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"lieutenant","defender":"lieutenant","outcome":"both_lose"}}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 10, 1, '2026-12-25 09:37:43.352+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 11, 1, '2026-12-25 09:37:43.358+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 12, 1, '2026-12-25 09:37:43.366+00', '{"type":"moved","ply":6,"from":"i6","to":"i5","fight":{"attacker":"lieutenant","defender":"major","outcome":"defender_wins"}}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 13, 1, '2026-12-25 09:37:43.373+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 14, 1, '2026-12-25 09:37:43.382+00', '{"type":"moved","ply":8,"from":"h7","to":"h6"}'),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 15, 1, '2026-12-25 09:37:43.386+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('1b640132-c43d-40d6-b637-1a2b2573092c', 1, 1, '2026-12-25 09:37:43.39+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('1b640132-c43d-40d6-b637-1a2b2573092c', 2, 1, '2026-12-25 09:37:43.39+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('2a6a4f92-55c8-4b45-b2a1-8247afc91dca', 1, 1, '2026-12-25 09:37:43.395+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('2a6a4f92-55c8-4b45-b2a1-8247afc91dca', 2, 1, '2026-12-25 09:37:43.395+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('2a6a4f92-55c8-4b45-b2a1-8247afc91dca', 3, 1, '2026-12-25 09:37:43.4+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('2a6a4f92-55c8-4b45-b2a1-8247afc91dca', 4, 1, '2026-12-25 09:37:43.407+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"scout","c7":"major","d7":"major","e7":"scout","f7":"sergeant","g7":"scout","h7":"bomb","i7":"lieutenant","j7":"scout","a8":"sergeant","b8":"miner","c8":"sergeant","d8":"miner","e8":"marshal","f8":"captain","g8":"colonel","h8":"major","i8":"captain","j8":"captain","a9":"lieutenant","b9":"scout","c9":"scout","d9":"colonel","e9":"general","f9":"bomb","g9":"spy","h9":"scout","i9":"bomb","j9":"lieutenant","a10":"miner","b10":"miner","c10":"miner","d10":"bomb","e10":"scout","f10":"sergeant","g10":"lieutenant","h10":"bomb","i10":"flag","j10":"bomb"}}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 1, 1, '2026-12-25 09:37:43.411+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 2, 1, '2026-12-25 09:37:43.411+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 3, 1, '2026-12-25 09:37:43.416+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 4, 1, '2026-12-25 09:37:43.419+00', '{"type":"ready","side":"red","setup":{"a1":"flag","b1":"bomb","c1":"bomb","d1":"sergeant","e1":"sergeant","f1":"lieutenant","g1":"sergeant","h1":"bomb","i1":"sergeant","j1":"bomb","a2":"bomb","b2":"major","c2":"miner","d2":"colonel","e2":"lieutenant","f2":"miner","g2":"scout","h2":"scout","i2":"general","j2":"miner","a3":"bomb","b3":"captain","c3":"captain","d3":"marshal","e3":"spy","f3":"scout","g3":"lieutenant","h3":"colonel","i3":"major","j3":"scout","a4":"scout","b4":"scout","c4":"miner","d4":"scout","e4":"lieutenant","f4":"major","g4":"captain","h4":"miner","i4":"captain","j4":"scout"}}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 5, 1, '2026-12-25 09:37:43.423+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"sergeant","c7":"general","d7":"major","e7":"captain","f7":"sergeant","g7":"captain","h7":"scout","i7":"scout","j7":"lieutenant","a8":"captain","b8":"captain","c8":"miner","d8":"colonel","e8":"bomb","f8":"lieutenant","g8":"scout","h8":"scout","i8":"spy","j8":"lieutenant","a9":"bomb","b9":"bomb","c9":"miner","d9":"major","e9":"miner","f9":"miner","g9":"bomb","h9":"colonel","i9":"scout","j9":"lieutenant","a10":"scout","b10":"major","c10":"marshal","d10":"sergeant","e10":"miner","f10":"bomb","g10":"flag","h10":"bomb","i10":"sergeant","j10":"scout"}}'),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 6, 1, '2026-12-25 09:37:43.423+00', '{"type":"started"}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 1, 1, '2026-12-25 09:37:43.428+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 2, 1, '2026-12-25 09:37:43.428+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 3, 1, '2026-12-25 09:37:43.433+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 4, 1, '2026-12-25 09:37:43.436+00', '{"type":"ready","side":"red","setup":{"a1":"bomb","b1":"sergeant","c1":"major","d1":"major","e1":"miner","f1":"sergeant","g1":"sergeant","h1":"miner","i1":"bomb","j1":"flag","a2":"miner","b2":"spy","c2":"scout","d2":"miner","e2":"scout","f2":"miner","g2":"bomb","h2":"marshal","i2":"scout","j2":"bomb","a3":"scout","b3":"scout","c3":"captain","d3":"scout","e3":"bomb","f3":"lieutenant","g3":"scout","h3":"scout","i3":"lieutenant","j3":"colonel","a4":"major","b4":"lieutenant","c4":"sergeant","d4":"colonel","e4":"captain","f4":"captain","g4":"general","h4":"bomb","i4":"lieutenant","j4":"captain"}}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 7, 1, '2026-12-25 09:37:43.647+00', '{"type":"moved","ply":1,"from":"f4","to":"f5"}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 8, 1, '2026-12-25 09:37:43.654+00', '{"type":"moved","ply":2,"from":"f7","to":"f6"}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 9, 1, '2026-12-25 09:37:43.661+00', '{"type":"moved","ply":3,"from":"f5","to":"f6","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 10, 1, '2026-12-25 09:37:43.667+00', '{"type":"moved","ply":4,"from":"b7","to":"b6"}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 11, 1, '2026-12-25 09:37:43.673+00', '{"type":"moved","ply":5,"from":"g4","to":"h4"}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 12, 1, '2026-12-25 09:37:43.679+00', '{"type":"moved","ply":6,"from":"b6","to":"b5"}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 13, 1, '2026-12-25 09:37:43.685+00', '{"type":"moved","ply":7,"from":"h4","to":"i4"}'),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 14, 1, '2026-12-25 09:37:43.692+00', '{"type":"moved","ply":8,"from":"b5","to":"b4"}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 7, 1, '2026-12-25 09:37:43.699+00', '{"type":"moved","ply":1,"from":"b4","to":"b5"}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 8, 1, '2026-12-25 09:37:43.705+00', '{"type":"moved","ply":2,"from":"i7","to":"i6"}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 9, 1, '2026-12-25 09:37:43.711+00', '{"type":"moved","ply":3,"from":"b5","to":"b6"}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 11, 1, '2026-12-25 09:37:43.723+00', '{"type":"moved","ply":5,"from":"b6","to":"b7"}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 12, 1, '2026-12-25 09:37:43.73+00', '{"type":"moved","ply":6,"from":"i5","to":"i4"}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 13, 1, '2026-12-25 09:37:43.736+00', '{"type":"moved","ply":7,"from":"b7","to":"b8"}'),
	('8d2f3ed8-1257-41c8-a011-b90e4e826294', 1, 1, '2026-12-25 09:37:43.915+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"private","rated":false,"clock":null,"invited":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866","origin":"created"}'),
	('8d2f3ed8-1257-41c8-a011-b90e4e826294', 2, 1, '2026-12-25 09:37:43.915+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('3f295f9b-cd47-48f4-9a37-a0546eff5c14', 1, 1, '2026-12-25 09:37:43.92+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":"2974549a-643f-4986-979d-27abc80e6938","origin":"created"}'),
	('3f295f9b-cd47-48f4-9a37-a0546eff5c14', 2, 1, '2026-12-25 09:37:43.92+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('3f295f9b-cd47-48f4-9a37-a0546eff5c14', 3, 1, '2026-12-25 09:37:43.92+00', '{"type":"joined","side":"blue","player":{"account":"2974549a-643f-4986-979d-27abc80e6938"}}'),
	('3f295f9b-cd47-48f4-9a37-a0546eff5c14', 4, 1, '2026-12-25 09:37:43.92+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","c7":"miner","g7":"general","i7":"scout","d8":"spy","g8":"marshal","i9":"bomb","b10":"miner","h10":"bomb","i10":"flag"}}'),
	('4b2c6fe1-e8f0-4a65-8fbb-aea11c6649bd', 1, 1, '2026-12-25 09:37:43.925+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('4b2c6fe1-e8f0-4a65-8fbb-aea11c6649bd', 2, 1, '2026-12-25 09:37:43.925+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('4b2c6fe1-e8f0-4a65-8fbb-aea11c6649bd', 3, 1, '2026-12-25 09:37:43.931+00', '{"type":"joined","side":"blue","player":{"account":"84b931ef-4096-4da5-b508-3dd32732552e"}}'),
	('4b2c6fe1-e8f0-4a65-8fbb-aea11c6649bd', 4, 1, '2026-12-25 09:37:43.936+00', '{"type":"finished","result":{"winner":null,"reason":"aborted"},"by":"blue"}'),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 1, 1, '2026-12-25 09:37:44.006+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 2, 1, '2026-12-25 09:37:44.006+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 3, 1, '2026-12-25 09:37:44.011+00', '{"type":"joined","side":"blue","player":{"account":"84b931ef-4096-4da5-b508-3dd32732552e"}}'),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 4, 1, '2026-12-25 09:37:44.016+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 5, 1, '2026-12-25 09:37:44.019+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 6, 1, '2026-12-25 09:37:44.019+00', '{"type":"started"}'),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 7, 1, '2026-12-25 09:37:44.023+00', '{"type":"draw_offered","side":"red"}'),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 8, 1, '2026-12-25 09:37:44.026+00', '{"type":"draw_declined","side":"blue"}'),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 9, 1, '2026-12-25 09:37:44.029+00', '{"type":"draw_offered","side":"blue"}'),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 10, 1, '2026-12-25 09:37:44.031+00', '{"type":"finished","result":{"winner":null,"reason":"agreed_draw"},"by":"red"}'),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', 9, 1, '2026-12-25 09:53:44.56+00', '{"type":"finished","result":{"winner":"red","reason":"timeout"},"by":null}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 14, 1, '2026-12-25 09:37:43.743+00', '{"type":"moved","ply":8,"from":"i4","to":"i3"}'),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 15, 1, '2026-12-25 09:37:43.746+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('864ae5ac-dacf-486b-95bb-3abc39f2ecb8', 1, 1, '2026-12-25 09:37:43.75+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('864ae5ac-dacf-486b-95bb-3abc39f2ecb8', 2, 1, '2026-12-25 09:37:43.75+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('60fdb154-b98c-4201-b702-c49ce032e614', 1, 1, '2026-12-25 09:37:43.754+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('60fdb154-b98c-4201-b702-c49ce032e614', 2, 1, '2026-12-25 09:37:43.754+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('60fdb154-b98c-4201-b702-c49ce032e614', 3, 1, '2026-12-25 09:37:43.758+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('60fdb154-b98c-4201-b702-c49ce032e614', 4, 1, '2026-12-25 09:37:43.765+00', '{"type":"ready","side":"blue","setup":{"a7":"miner","c7":"general","d8":"marshal","b9":"scout","d9":"spy","i9":"scout","j9":"bomb","e10":"miner","i10":"bomb","j10":"flag"}}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 1, 1, '2026-12-25 09:37:43.769+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 2, 1, '2026-12-25 09:37:43.769+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 3, 1, '2026-12-25 09:37:43.774+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 4, 1, '2026-12-25 09:37:43.778+00', '{"type":"ready","side":"red","setup":{"d1":"bomb","e1":"flag","f1":"miner","e2":"bomb","f2":"scout","a3":"miner","g3":"spy","h3":"general","g4":"marshal","j4":"scout"}}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 5, 1, '2026-12-25 09:37:43.782+00', '{"type":"ready","side":"blue","setup":{"c7":"marshal","e7":"scout","g7":"general","c9":"miner","g9":"spy","h9":"scout","i9":"bomb","b10":"miner","h10":"bomb","i10":"flag"}}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 6, 1, '2026-12-25 09:37:43.782+00', '{"type":"started"}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 1, 1, '2026-12-25 09:37:43.786+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 2, 1, '2026-12-25 09:37:43.786+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 3, 1, '2026-12-25 09:37:43.791+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 4, 1, '2026-12-25 09:37:43.794+00', '{"type":"ready","side":"red","setup":{"a1":"miner","c1":"bomb","d1":"flag","e1":"miner","d2":"bomb","d3":"spy","f3":"marshal","a4":"general","c4":"scout","f4":"scout"}}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 5, 1, '2026-12-25 09:37:43.801+00', '{"type":"ready","side":"blue","setup":{"c7":"scout","f7":"scout","h7":"general","a9":"bomb","h9":"miner","i9":"marshal","a10":"flag","b10":"bomb","d10":"miner","e10":"spy"}}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 6, 1, '2026-12-25 09:37:43.801+00', '{"type":"started"}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 7, 1, '2026-12-25 09:37:43.81+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 8, 1, '2026-12-25 09:37:43.817+00', '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 9, 1, '2026-12-25 09:37:43.823+00', '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 10, 1, '2026-12-25 09:37:43.83+00', '{"type":"moved","ply":4,"from":"e6","to":"e5"}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 11, 1, '2026-12-25 09:37:43.837+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 12, 1, '2026-12-25 09:37:43.843+00', '{"type":"moved","ply":6,"from":"e5","to":"e4"}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 13, 1, '2026-12-25 09:37:43.849+00', '{"type":"moved","ply":7,"from":"j7","to":"j8"}'),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 14, 1, '2026-12-25 09:37:43.856+00', '{"type":"moved","ply":8,"from":"e4","to":"e3"}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 7, 1, '2026-12-25 09:37:43.862+00', '{"type":"moved","ply":1,"from":"f4","to":"f5"}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 8, 1, '2026-12-25 09:37:43.868+00', '{"type":"moved","ply":2,"from":"f7","to":"f6"}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 9, 1, '2026-12-25 09:37:43.874+00', '{"type":"moved","ply":3,"from":"f5","to":"f6","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 10, 1, '2026-12-25 09:37:43.879+00', '{"type":"moved","ply":4,"from":"h7","to":"i7"}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 11, 1, '2026-12-25 09:37:43.885+00', '{"type":"moved","ply":5,"from":"a4","to":"a5"}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 12, 1, '2026-12-25 09:37:43.892+00', '{"type":"moved","ply":6,"from":"i7","to":"i6"}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 13, 1, '2026-12-25 09:37:43.898+00', '{"type":"moved","ply":7,"from":"a5","to":"a6"}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 14, 1, '2026-12-25 09:37:43.904+00', '{"type":"moved","ply":8,"from":"i6","to":"i5"}'),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 15, 1, '2026-12-25 09:37:43.907+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('7ecbb6b3-8442-4f23-8c07-cb5814e3b18d', 1, 1, '2026-12-25 09:37:43.943+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":true,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created"}'),
	('7ecbb6b3-8442-4f23-8c07-cb5814e3b18d', 2, 1, '2026-12-25 09:37:43.943+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('7ecbb6b3-8442-4f23-8c07-cb5814e3b18d', 3, 1, '2026-12-25 09:37:43.95+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('7ecbb6b3-8442-4f23-8c07-cb5814e3b18d', 4, 1, '2026-12-25 09:37:43.953+00', '{"type":"ready","side":"red","setup":{"a1":"miner","c1":"bomb","d1":"flag","i1":"miner","d2":"bomb","h2":"scout","d3":"marshal","h3":"spy","d4":"general","j4":"scout"}}'),
	('7ecbb6b3-8442-4f23-8c07-cb5814e3b18d', 5, 1, '2026-12-25 09:37:43.957+00', '{"type":"ready","side":"blue","setup":{"i7":"scout","c8":"miner","d8":"general","f8":"scout","h8":"spy","i8":"marshal","c9":"bomb","b10":"bomb","c10":"flag","d10":"miner"}}'),
	('7ecbb6b3-8442-4f23-8c07-cb5814e3b18d', 6, 1, '2026-12-25 09:37:43.957+00', '{"type":"started"}'),
	('7ecbb6b3-8442-4f23-8c07-cb5814e3b18d', 7, 1, '2026-12-25 09:37:43.96+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 1, 1, '2026-12-25 09:37:43.993+00', '{"type":"created","ruleset":"free","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":5,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":{"import":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 2, 1, '2026-12-25 09:37:43.993+00', '{"type":"joined","side":"red","player":{"imported":"ada"}}'),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 3, 1, '2026-12-25 09:37:43.993+00', '{"type":"joined","side":"blue","player":{"imported":"bob"}}'),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 4, 1, '2026-12-25 09:37:43.993+00', '{"type":"ready","side":"red","setup":{"a1":"flag","a2":"bomb","e3":"spy","f3":"miner","a4":"scout","b4":"scout","e4":"marshal","f4":"general"}}'),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 5, 1, '2026-12-25 09:37:43.993+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","e7":"general","f7":"marshal","i7":"miner","j7":"scout","f8":"spy","b9":"flag","c9":"bomb"}}'),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 6, 1, '2026-12-25 09:37:43.993+00', '{"type":"started"}'),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 7, 1, NULL, '{"type":"moved","ply":1,"from":"a4","to":"a7","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 8, 1, NULL, '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 9, 1, NULL, '{"type":"moved","ply":3,"from":"b4","to":"b9","fight":{"attacker":"scout","defender":"flag","outcome":"attacker_wins"}}'),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 10, 1, '2026-12-25 09:37:43.993+00', '{"type":"finished","result":{"winner":"red","reason":"flag_captured"},"by":null}'),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 1, 1, '2026-12-25 09:37:44.001+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":5,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":{"import":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 2, 1, '2026-12-25 09:37:44.001+00', '{"type":"joined","side":"red","player":{"imported":"ada"}}'),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 3, 1, '2026-12-25 09:37:44.001+00', '{"type":"joined","side":"blue","player":{"imported":"bob"}}'),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 4, 1, '2026-12-25 09:37:44.001+00', '{"type":"ready","side":"red","setup":{"a1":"flag","a2":"bomb","e3":"spy","f3":"miner","a4":"scout","b4":"scout","e4":"marshal","f4":"general"}}'),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 5, 1, '2026-12-25 09:37:44.001+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","e7":"general","f7":"marshal","i7":"miner","j7":"scout","f8":"spy","b9":"flag","c9":"bomb"}}'),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 6, 1, '2026-12-25 09:37:44.001+00', '{"type":"started"}'),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 7, 1, NULL, '{"type":"moved","ply":1,"from":"a4","to":"a7","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 8, 1, NULL, '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 9, 1, NULL, '{"type":"moved","ply":3,"from":"b4","to":"b9","fight":{"attacker":"scout","defender":"flag","outcome":"attacker_wins"}}'),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 10, 1, '2026-12-25 09:37:44.001+00', '{"type":"finished","result":{"winner":"red","reason":"flag_captured"},"by":null}'),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', 1, 1, '2026-12-25 09:37:44.035+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":{"initial_s":600,"increment_s":5,"per_move_s":null},"invited":null,"origin":"created"}'),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', 2, 1, '2026-12-25 09:37:44.035+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', 3, 1, '2026-12-25 09:37:44.039+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', 4, 1, '2026-12-25 09:37:44.043+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', 5, 1, '2026-12-25 09:37:44.046+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', 6, 1, '2026-12-25 09:37:44.046+00', '{"type":"started"}'),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', 1, 1, '2026-12-25 09:37:44.051+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":{"initial_s":null,"increment_s":null,"per_move_s":86400},"invited":null,"origin":"created"}'),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', 2, 1, '2026-12-25 09:37:44.051+00', '{"type":"joined","side":"red","player":{"account":"29d17bc4-d54b-46f5-b2cd-ef890a522985"}}'),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', 3, 1, '2026-12-25 09:37:44.056+00', '{"type":"joined","side":"blue","player":{"account":"3c9b7518-22f0-4ea7-a3d7-4d5095abf866"}}'),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', 4, 1, '2026-12-25 09:37:44.059+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', 5, 1, '2026-12-25 09:37:44.062+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', 6, 1, '2026-12-25 09:37:44.062+00', '{"type":"started"}'),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', 7, 1, '2026-12-25 09:37:44.065+00', '{"type":"moved","ply":1,"from":"a1","to":"a2","clock":{"red_ms":604981,"blue_ms":600000}}'),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', 7, 1, '2026-12-25 09:37:44.067+00', '{"type":"draw_offered","side":"blue"}'),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', 8, 1, '2026-12-25 09:38:44.481+00', '{"type":"clock_adjusted","given_back_ms":60181,"until":"2026-12-25T09:38:44.243Z","clock":{"red_ms":86399762,"blue_ms":86400000}}'),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', 8, 1, '2026-12-25 09:38:44.481+00', '{"type":"clock_adjusted","given_back_ms":60178,"until":"2026-12-25T09:38:44.243Z","clock":{"red_ms":604981,"blue_ms":599762}}');
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES
	('965ec56a-a9b1-46fe-bd5c-eada6298a2cb', 1, 'classic', 'public', false, NULL, NULL, 2, 'waiting', '29d17bc4-d54b-46f5-b2cd-ef890a522985', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:42.935+00', 0, NULL, NULL, NULL, NULL, NULL),
	('e2452ea4-c7c1-4e14-99de-26a289201ac1', 6, 'animals', 'public', false, NULL, NULL, 4, 'setup', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.189+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL),
	('ac1c6a63-ed20-4393-a114-f839a235c858', 2, 'classic', 'public', false, NULL, NULL, 4, 'setup', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:42.949+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL),
	('0129f8a1-7009-4303-b57f-f4abc5344513', 15, 'barrage', 'public', false, NULL, NULL, 14, 'playing', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.608+00', 0, NULL, NULL, NULL, NULL, NULL),
	('2a6a4f92-55c8-4b45-b2a1-8247afc91dca', 10, 'tournament', 'public', false, NULL, NULL, 4, 'setup', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.395+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL),
	('d11877c1-1995-4865-a002-202003098e56', 3, 'classic', 'public', false, NULL, NULL, 14, 'playing', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:42.968+00', 0, NULL, NULL, NULL, NULL, NULL),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', 4, 'classic', 'public', false, NULL, NULL, 15, 'finished', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2026-12-25 09:37:43.17+00', NULL, 0, NULL, NULL, NULL, NULL, 1),
	('025ccbd9-e7e8-4594-b9b2-2e81bcbef4cb', 5, 'animals', 'public', false, NULL, NULL, 2, 'waiting', '29d17bc4-d54b-46f5-b2cd-ef890a522985', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.183+00', 0, NULL, NULL, NULL, NULL, NULL),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', 7, 'animals', 'public', false, NULL, NULL, 14, 'playing', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.21+00', 0, NULL, NULL, NULL, NULL, NULL),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', 12, 'tournament', 'public', false, NULL, NULL, 15, 'finished', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2026-12-25 09:37:43.577+00', NULL, 0, NULL, NULL, NULL, NULL, 3),
	('f70b15ef-5cfc-47e3-a123-22d2efec4d1f', 13, 'barrage', 'public', false, NULL, NULL, 2, 'waiting', '29d17bc4-d54b-46f5-b2cd-ef890a522985', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.582+00', 0, NULL, NULL, NULL, NULL, NULL),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', 8, 'animals', 'public', false, NULL, NULL, 15, 'finished', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2026-12-25 09:37:43.386+00', NULL, 0, NULL, NULL, NULL, NULL, 2),
	('1b640132-c43d-40d6-b637-1a2b2573092c', 9, 'tournament', 'public', false, NULL, NULL, 2, 'waiting', '29d17bc4-d54b-46f5-b2cd-ef890a522985', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.39+00', 0, NULL, NULL, NULL, NULL, NULL),
	('9cce1817-e177-498e-874c-751a6f33ee84', 14, 'barrage', 'public', false, NULL, NULL, 4, 'setup', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.588+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', 11, 'tournament', 'public', false, NULL, NULL, 14, 'playing', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.411+00', 0, NULL, NULL, NULL, NULL, NULL),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', 16, 'barrage', 'public', false, NULL, NULL, 15, 'finished', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2026-12-25 09:37:43.746+00', NULL, 0, NULL, NULL, NULL, NULL, 4),
	('864ae5ac-dacf-486b-95bb-3abc39f2ecb8', 17, 'duel', 'public', false, NULL, NULL, 2, 'waiting', '29d17bc4-d54b-46f5-b2cd-ef890a522985', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.75+00', 0, NULL, NULL, NULL, NULL, NULL),
	('60fdb154-b98c-4201-b702-c49ce032e614', 18, 'duel', 'public', false, NULL, NULL, 4, 'setup', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.754+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', 20, 'duel', 'public', false, NULL, NULL, 15, 'finished', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2026-12-25 09:37:43.907+00', NULL, 0, NULL, NULL, NULL, NULL, 5),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', 19, 'duel', 'public', false, NULL, NULL, 14, 'playing', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.769+00', 0, NULL, NULL, NULL, NULL, NULL),
	('8d2f3ed8-1257-41c8-a011-b90e4e826294', 21, 'classic', 'private', false, NULL, NULL, 2, 'waiting', '29d17bc4-d54b-46f5-b2cd-ef890a522985', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.915+00', 0, NULL, NULL, NULL, NULL, NULL),
	('3f295f9b-cd47-48f4-9a37-a0546eff5c14', 22, 'duel', 'public', false, NULL, NULL, 4, 'setup', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '2974549a-643f-4986-979d-27abc80e6938', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-01 09:37:43.92+00', 0, NULL, NULL, NULL, NULL, NULL),
	('4b2c6fe1-e8f0-4a65-8fbb-aea11c6649bd', 23, 'classic', 'unlisted', false, NULL, NULL, 4, 'finished', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '84b931ef-4096-4da5-b508-3dd32732552e', false, false, 0, NULL, NULL, NULL, NULL, NULL, 'aborted', '2026-12-25 09:37:43.936+00', NULL, 0, NULL, NULL, NULL, NULL, 6),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', 27, 'classic', 'public', false, NULL, NULL, 10, 'finished', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '84b931ef-4096-4da5-b508-3dd32732552e', true, true, 0, NULL, NULL, NULL, NULL, NULL, 'agreed_draw', '2026-12-25 09:37:44.031+00', NULL, 0, NULL, NULL, NULL, NULL, 10),
	('7ecbb6b3-8442-4f23-8c07-cb5814e3b18d', 24, 'duel', 'public', false, NULL, NULL, 7, 'finished', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 0, NULL, 5999997, 6000000, NULL, 'red', 'resigned', '2026-12-25 09:37:43.96+00', NULL, 0, NULL, NULL, NULL, NULL, 7),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', 25, 'free', 'unlisted', true, 'ada', 'bob', 10, 'finished', NULL, NULL, true, true, 3, NULL, NULL, NULL, NULL, 'red', 'flag_captured', '2026-12-25 09:37:43.993+00', NULL, 0, NULL, NULL, NULL, NULL, 8),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', 26, 'barrage', 'unlisted', true, 'ada', 'bob', 10, 'finished', NULL, NULL, true, true, 3, NULL, NULL, NULL, NULL, 'red', 'flag_captured', '2026-12-25 09:37:44.001+00', NULL, 0, NULL, NULL, NULL, NULL, 9),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', 29, 'classic', 'public', false, NULL, NULL, 8, 'playing', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 0, 'blue', 86400000, 86400000, '2026-12-26 09:38:44.243+00', NULL, NULL, NULL, '2026-12-26 09:37:44.056+00', 0, NULL, NULL, NULL, NULL, NULL),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', 28, 'classic', 'public', false, NULL, NULL, 9, 'finished', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', true, true, 1, NULL, 604981, 0, NULL, 'red', 'timeout', '2026-12-25 09:53:44.56+00', NULL, 0, NULL, NULL, NULL, NULL, 11);
INSERT INTO public.heartbeat VALUES
	(true, '2026-12-25 09:53:44.496+00');
INSERT INTO public.installation VALUES
	(true, NULL, 0);
INSERT INTO public.participants VALUES
	('965ec56a-a9b1-46fe-bd5c-eada6298a2cb', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 1, 'waiting', NULL),
	('ac1c6a63-ed20-4393-a114-f839a235c858', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 2, 'setup', NULL),
	('ac1c6a63-ed20-4393-a114-f839a235c858', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 2, 'setup', NULL),
	('d11877c1-1995-4865-a002-202003098e56', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 3, 'playing', NULL),
	('d11877c1-1995-4865-a002-202003098e56', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 3, 'playing', NULL),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 4, 'finished', 1),
	('20d12ee1-830d-4d2f-a774-88e7fd4e87bc', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 4, 'finished', 1),
	('025ccbd9-e7e8-4594-b9b2-2e81bcbef4cb', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 5, 'waiting', NULL),
	('e2452ea4-c7c1-4e14-99de-26a289201ac1', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 6, 'setup', NULL),
	('e2452ea4-c7c1-4e14-99de-26a289201ac1', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 6, 'setup', NULL),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 7, 'playing', NULL),
	('ecfaaaba-0b0b-46e5-aec1-568de1dbd72b', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 7, 'playing', NULL),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 8, 'finished', 2),
	('14afac7d-fffd-420c-a619-c6b2ed8f4f9e', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 8, 'finished', 2),
	('1b640132-c43d-40d6-b637-1a2b2573092c', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 9, 'waiting', NULL),
	('2a6a4f92-55c8-4b45-b2a1-8247afc91dca', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 10, 'setup', NULL),
	('2a6a4f92-55c8-4b45-b2a1-8247afc91dca', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 10, 'setup', NULL),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 11, 'playing', NULL),
	('ad38d255-6a93-4fc3-88ed-f1b850eb28e7', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 11, 'playing', NULL),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 12, 'finished', 3),
	('5585c90c-c4bf-42d4-ad73-67ccf003ffd2', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 12, 'finished', 3),
	('f70b15ef-5cfc-47e3-a123-22d2efec4d1f', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 13, 'waiting', NULL),
	('9cce1817-e177-498e-874c-751a6f33ee84', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 14, 'setup', NULL),
	('9cce1817-e177-498e-874c-751a6f33ee84', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 14, 'setup', NULL),
	('0129f8a1-7009-4303-b57f-f4abc5344513', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 15, 'playing', NULL),
	('0129f8a1-7009-4303-b57f-f4abc5344513', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 15, 'playing', NULL),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 16, 'finished', 4),
	('4b2c13e6-599d-47b4-8f19-ab65ec1ed34b', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 16, 'finished', 4),
	('864ae5ac-dacf-486b-95bb-3abc39f2ecb8', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 17, 'waiting', NULL),
	('60fdb154-b98c-4201-b702-c49ce032e614', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 18, 'setup', NULL),
	('60fdb154-b98c-4201-b702-c49ce032e614', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 18, 'setup', NULL),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 19, 'playing', NULL),
	('1a16ba82-eedb-4f8f-bc3c-eda722b7639f', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 19, 'playing', NULL),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 20, 'finished', 5),
	('7726af38-702c-41f7-9a0b-18f1f2b284f6', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 20, 'finished', 5),
	('8d2f3ed8-1257-41c8-a011-b90e4e826294', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 21, 'waiting', NULL),
	('8d2f3ed8-1257-41c8-a011-b90e4e826294', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 21, 'waiting', NULL),
	('3f295f9b-cd47-48f4-9a37-a0546eff5c14', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 22, 'setup', NULL),
	('3f295f9b-cd47-48f4-9a37-a0546eff5c14', '2974549a-643f-4986-979d-27abc80e6938', 22, 'setup', NULL),
	('4b2c6fe1-e8f0-4a65-8fbb-aea11c6649bd', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 23, 'finished', 6),
	('4b2c6fe1-e8f0-4a65-8fbb-aea11c6649bd', '84b931ef-4096-4da5-b508-3dd32732552e', 23, 'finished', 6),
	('7ecbb6b3-8442-4f23-8c07-cb5814e3b18d', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 24, 'finished', 7),
	('7ecbb6b3-8442-4f23-8c07-cb5814e3b18d', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 24, 'finished', 7),
	('d0ecfa7d-fb33-4817-8c5e-ac1a2fe56ac0', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 25, 'finished', 8),
	('a6cbcd6d-11e7-41a2-a27b-4e22d802ecc7', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 26, 'finished', 9),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 27, 'finished', 10),
	('68738615-b2c2-46e2-84b5-e17cb334f06f', '84b931ef-4096-4da5-b508-3dd32732552e', 27, 'finished', 10),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 29, 'playing', NULL),
	('26becc16-ec23-4f0c-b28c-19ae837d1831', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 29, 'playing', NULL),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', '29d17bc4-d54b-46f5-b2cd-ef890a522985', 28, 'finished', 11),
	('b5448fb7-5c15-4d69-b84c-0cfed5e653f4', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 28, 'finished', 11);
INSERT INTO public.program_tokens OVERRIDING SYSTEM VALUE VALUES
	('b0932d85-4bdd-43d5-ad15-e188ec90b5dc', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 1, 'bot', '2026-12-25 09:37:42.928+00');
INSERT INTO public.ratings VALUES
	('29d17bc4-d54b-46f5-b2cd-ef890a522985', 'duel', 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1, 0, 0, '2026-12-25 09:37:43.96+00'),
	('3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 'duel', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0, 1, '2026-12-25 09:37:43.96+00');
INSERT INTO public.refresh_tokens VALUES
	('\x1cd2f116ca92353c0ca47b9469af62b916d4da02e868f139713556b1cc2d1bd6', 'dd287009-1bd2-4453-8b61-99a9a3fcc58f', '2027-03-25 09:37:42.878+00'),
	('\x10eec2df271dc85f93036e3c4474301164f77af42567ddc6106dfa98cde4de44', 'cd200bf6-7293-4827-8971-c66f4ffddb0d', '2027-03-25 09:37:42.917+00'),
	('\xe6e8b7ec7ceeeb4dc8c6da2f05b1dbc71dedec1d1458bbe97379bdb50dc01ebf', 'c2e03ba3-ae32-4bbc-b94b-66e64e1b6e87', '2027-03-25 09:37:42.923+00');
INSERT INTO public.saved_setups OVERRIDING SYSTEM VALUE VALUES
	('29d17bc4-d54b-46f5-b2cd-ef890a522985', 'mine', 1, '4444333335/2222222255/5666677788/M9SBBBBBBF');
INSERT INTO public.sessions VALUES
	('dd287009-1bd2-4453-8b61-99a9a3fcc58f', '29d17bc4-d54b-46f5-b2cd-ef890a522985', '2027-03-25 09:37:42.878+00'),
	('cd200bf6-7293-4827-8971-c66f4ffddb0d', '3c9b7518-22f0-4ea7-a3d7-4d5095abf866', '2027-03-25 09:37:42.917+00'),
	('c2e03ba3-ae32-4bbc-b94b-66e64e1b6e87', '84b931ef-4096-4da5-b508-3dd32732552e', '2027-03-25 09:37:42.923+00');
INSERT INTO public.users VALUES
	('bcf92b73-d632-407d-9960-bbabf345290d', 'bot-random', 'builtin', NULL, '2026-12-25 09:37:42.708486+00'),
	('2974549a-643f-4986-979d-27abc80e6938', 'bot-novice', 'builtin', NULL, '2026-12-25 09:37:42.708486+00'),
	('b7591cfa-6fd4-40e6-bf98-01c89fddf694', 'bot-expert', 'builtin', NULL, '2026-12-25 09:37:42.708486+00'),
	('29d17bc4-d54b-46f5-b2cd-ef890a522985', 'ada', 'user', '$argon2id$v=19$m=19456,t=2,p=1$HmTwDrdy2eQrOT5BlK1vuw$WtAkcOLKRRga/ni3CTpAW494i46k+B8VpEpF1BNpsLY', '2026-12-25 09:37:42.88+00'),
	('3c9b7518-22f0-4ea7-a3d7-4d5095abf866', 'bob', 'user', '$argon2id$v=19$m=19456,t=2,p=1$n5sVEarH3PeccI9UQJVHXA$QtKI3SRnlAoy9sgq6pswWBHDK4f/veeSEYBOnepBo3A', '2026-12-25 09:37:42.919+00'),
	('84b931ef-4096-4da5-b508-3dd32732552e', 'guest-94801', 'guest', NULL, '2026-12-25 09:37:42.923+00');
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
