SET check_function_bodies = false;
SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.beat(longest_gap interval, look_ahead interval, refused text, OUT moment timestamp with time zone, OUT starts timestamp with time zone[], OUT ends timestamp with time zone[], OUT is_idle boolean, OUT obstacle text) RETURNS record
    LANGUAGE plpgsql
    SET lock_timeout TO '2s'
    AS $$
DECLARE
    latest heartbeat;
    clocks_run boolean;
BEGIN
    starts := '{}';
    ends := '{}';
    is_idle := false;
    LOCK games, events, participants IN ROW EXCLUSIVE MODE;
    LOCK installation IN ACCESS SHARE MODE;
    SELECT * INTO latest FROM heartbeat WHERE one FOR UPDATE;
    moment := stratego_now();
    IF refused IS NOT NULL THEN
        -- If the last outage's time could not be given back yet, that outage had not really ended.
        UPDATE heartbeat SET refused_at = moment, refusal = refused, at = least(at, (SELECT max(ended) FROM outages))
        WHERE one;
        obstacle := refused;
        RETURN;
    ELSIF moment <= latest.refused_at + longest_gap THEN
        obstacle := latest.refusal;
        RETURN;
    ELSIF latest.refused_at IS NOT NULL THEN
        -- Only a write that needs new pages shows that there is room again. It is rolled back.
        BEGIN
            INSERT INTO events (game_id, seq, format, event)
            SELECT gen_random_uuid(), seq, 0, to_json(repeat('.', 1500)) FROM generate_series(1, 64) AS seq;
            RAISE SQLSTATE 'ST000';
        EXCEPTION WHEN SQLSTATE 'ST000' THEN
        END;
    END IF;
    clocks_run := EXISTS (SELECT FROM games WHERE clock_runs);
    IF clocks_run AND moment - latest.at > longest_gap THEN
        INSERT INTO outages VALUES (latest.at, moment) ON CONFLICT DO NOTHING;
    END IF;
    UPDATE heartbeat SET at = moment, refused_at = NULL, refusal = NULL WHERE one;
    SELECT coalesce(array_agg(began ORDER BY ended), '{}'), coalesce(array_agg(ended ORDER BY ended), '{}')
    INTO starts, ends FROM outages;
    is_idle := NOT clocks_run
        AND NOT EXISTS (SELECT FROM games WHERE due_at <= moment + look_ahead)
        AND NOT EXISTS (SELECT FROM games WHERE status = 'finished' AND position IS NULL);
EXCEPTION
    WHEN lock_not_available THEN
        moment := stratego_now();
        obstacle := 'another session holds a lock that moves need, or a commit is waiting for a standby';
    WHEN disk_full OR io_error THEN
        moment := stratego_now();
        obstacle := SQLERRM;
END $$;
CREATE FUNCTION public.copy_rating_to_seat(game uuid, player uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    own ratings;
BEGIN
    SELECT * INTO own FROM ratings WHERE user_id = player AND ruleset = (SELECT ruleset FROM games WHERE id = game);
    IF FOUND THEN
        UPDATE games SET red_rating = round(own.rating), red_provisional = NOT own.established WHERE id = game AND red = player;
        UPDATE games SET blue_rating = round(own.rating), blue_provisional = NOT own.established WHERE id = game AND blue = player;
    END IF;
END $$;
CREATE FUNCTION public.count_import() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO import_totals SELECT NEW.user_id, counted_plies(ply) FROM games WHERE id = NEW.game_id AND imported
    ON CONFLICT (user_id) DO UPDATE SET plies = import_totals.plies + excluded.plies;
    RETURN NULL;
END $$;
CREATE FUNCTION public.count_practice() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO import_totals VALUES (NEW.user_id, counted_plies(NEW.plies))
        ON CONFLICT (user_id) DO UPDATE SET plies = import_totals.plies + excluded.plies;
    ELSE
        UPDATE import_totals SET plies = plies - counted_plies(OLD.plies) WHERE user_id = OLD.user_id;
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.count_rating() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        UPDATE rating_counts SET accounts = accounts - 1
        WHERE ruleset = OLD.ruleset AND established = OLD.established AND points = floor(OLD.rating);
    END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO rating_counts VALUES (NEW.ruleset, NEW.established, floor(NEW.rating), 1)
        ON CONFLICT (ruleset, established, points) DO UPDATE SET accounts = rating_counts.accounts + 1;
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.counted_plies(plies bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    AS $$SELECT greatest(plies, 50)$$;
CREATE FUNCTION public.forget_practice() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM practice_games WHERE game_id = NEW.id;
    RETURN NULL;
END $$;
CREATE FUNCTION public.forget_source() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE practice_games SET source = NULL WHERE game_id = NEW.id;
    RETURN NULL;
END $$;
CREATE FUNCTION public.note_long_outage() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM long_outages WHERE ended < OLD.at - interval '90 days' OR ended > OLD.at;
    INSERT INTO long_outages VALUES (OLD.at, NEW.at);
    RETURN NULL;
END $$;
CREATE FUNCTION public.note_revocation() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    latest bigint;
BEGIN
    -- Held until the commit, so that the numbers rise in the order of commits.
    PERFORM pg_advisory_xact_lock(hashtext('stratego revocations'));
    SELECT max(number) + 1 INTO latest FROM revocations;
    INSERT INTO revocations (number, user_id) VALUES (latest, (to_jsonb(OLD) ->> TG_ARGV[0])::uuid);
    DELETE FROM revocations WHERE number = latest - 10000;
    RETURN NULL;
END $$;
CREATE FUNCTION public.note_setups() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO setup_backlog VALUES (coalesce(NEW.id, OLD.id)) ON CONFLICT (game_id) DO UPDATE SET number = DEFAULT;
    RETURN NULL;
END $$;
CREATE FUNCTION public.push_stage() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    had_begun boolean := coalesce(OLD.stage IN ('setup', 'playing'), false);
    kind text := CASE
        WHEN NEW.stage = 'invited' THEN 'invitation'
        WHEN NEW.status <> 'finished' AND NOT had_begun THEN 'game_started'
        WHEN NEW.status = 'finished' AND had_begun THEN 'game_over'
    END;
BEGIN
    IF NEW.stage IS DISTINCT FROM OLD.stage AND EXISTS (SELECT FROM push_subscriptions WHERE user_id = NEW.user_id) THEN
        PERFORM queue_push(NEW.user_id, kind, NEW.game_id, NULL, NEW.opponent, NULL) WHERE kind IS NOT NULL;
        INSERT INTO push_watches SELECT NEW.game_id, stratego_now() WHERE NEW.stage = 'playing' ON CONFLICT DO NOTHING;
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.queue_push(account uuid, kind text, game uuid, tournament uuid, opponent uuid, ply integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO push_messages (subscription_id, kind, game_id, tournament_id, opponent, ply, created_at, due_at)
    SELECT own.id, kind, game, tournament, opponent, ply, stratego_now(), stratego_now() FROM push_subscriptions AS own
    WHERE user_id = account AND NOT EXISTS (SELECT FROM push_messages WHERE subscription_id = own.id OFFSET 99);
END $$;
CREATE FUNCTION public.rate_seat() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM copy_rating_to_seat(NEW.game_id, NEW.user_id);
    RETURN NULL;
END $$;
CREATE FUNCTION public.refuse_to_change_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'events are append-only: % is refused', TG_OP;
END $$;
CREATE FUNCTION public.refuse_to_delete_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF current_setting('stratego.deleting', true) IS DISTINCT FROM 'imports' OR EXISTS (
        SELECT FROM (SELECT DISTINCT game_id AS game FROM removed) AS logs
        WHERE EXISTS (SELECT FROM events WHERE game_id = game)
            OR NOT EXISTS (SELECT FROM games WHERE id = game AND imported)
            AND NOT EXISTS (SELECT FROM practice_games WHERE game_id = game AND against_bot)
    ) THEN
        RAISE EXCEPTION 'events are append-only: DELETE is refused';
    END IF;
    RETURN NULL;
END $$;
CREATE FUNCTION public.stratego_now() RETURNS timestamp with time zone
    LANGUAGE sql
    AS $$ SELECT timestamptz '2027-01-04 10:47:32.465+00' $$;
CREATE FUNCTION public.wake_push_watch() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE push_watches SET due_at = stratego_now()
    WHERE game_id = NEW.id AND (NEW.ply <> OLD.ply OR NEW.status <> OLD.status);
    RETURN NULL;
END $$;
CREATE TABLE public.__diesel_schema_migrations (
    version character varying(50) NOT NULL,
    run_on timestamp without time zone DEFAULT CURRENT_TIMESTAMP NOT NULL
);
CREATE TABLE public.admin_log (
    number bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    admin_id uuid,
    action text NOT NULL,
    user_id uuid NOT NULL,
    reason text,
    subject uuid
);
ALTER TABLE public.admin_log ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.admin_log_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.analysed_plies (
    game_id uuid NOT NULL,
    ply integer NOT NULL,
    best text NOT NULL,
    loss real NOT NULL,
    details text DEFAULT '{}'::text NOT NULL
);
CREATE TABLE public.analyses (
    game_id uuid NOT NULL,
    analyser text NOT NULL,
    analysed integer DEFAULT 0 NOT NULL,
    asker uuid,
    due_at timestamp with time zone,
    asked_at timestamp with time zone NOT NULL,
    judged integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.blocks (
    blocker uuid NOT NULL,
    blocked uuid NOT NULL
);
CREATE TABLE public.chat_lines (
    id bigint NOT NULL,
    place uuid NOT NULL,
    tournament_id uuid,
    round integer,
    board integer,
    at timestamp with time zone NOT NULL,
    author uuid NOT NULL,
    text text NOT NULL,
    readers uuid[] NOT NULL
);
ALTER TABLE public.chat_lines ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.chat_lines_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.chat_mutes (
    user_id uuid NOT NULL,
    place uuid NOT NULL,
    after_line bigint NOT NULL
);
CREATE TABLE public.counted_setups (
    game_id uuid NOT NULL,
    side text NOT NULL,
    ruleset text NOT NULL COLLATE pg_catalog."C",
    collections text[] NOT NULL COLLATE pg_catalog."C",
    symbols text NOT NULL,
    half_points integer NOT NULL,
    fingerprint uuid NOT NULL,
    imported boolean DEFAULT false NOT NULL
);
CREATE TABLE public.departures (
    user_id uuid NOT NULL,
    since timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    imports_until timestamp with time zone
);
CREATE TABLE public.events (
    game_id uuid NOT NULL,
    seq integer NOT NULL,
    format smallint NOT NULL,
    at timestamp with time zone,
    event json NOT NULL
);
CREATE TABLE public.forgotten_ratings (
    user_id uuid NOT NULL,
    "position" bigint NOT NULL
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
    "position" bigint,
    to_move uuid,
    awaits_bot boolean DEFAULT false NOT NULL,
    clock_runs boolean DEFAULT false NOT NULL,
    rated boolean NOT NULL,
    created_at timestamp with time zone NOT NULL,
    rematch_of uuid,
    stage text NOT NULL,
    claimable_at timestamp with time zone,
    aborted_by text,
    red_rating integer DEFAULT 1500 NOT NULL,
    red_provisional boolean DEFAULT true NOT NULL,
    red_change integer,
    blue_rating integer DEFAULT 1500 NOT NULL,
    blue_provisional boolean DEFAULT true NOT NULL,
    blue_change integer,
    seek_range bigint,
    seek_opponents text,
    seek_kept boolean DEFAULT false NOT NULL,
    tournament_id uuid,
    reported boolean DEFAULT false NOT NULL,
    title text,
    sealed boolean DEFAULT false NOT NULL,
    dormant_ply integer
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
    refused_at timestamp with time zone,
    refusal text,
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
CREATE TABLE public.import_totals (
    user_id uuid NOT NULL,
    plies bigint NOT NULL
);
CREATE TABLE public.installation (
    one boolean DEFAULT true NOT NULL,
    jwt_secret text,
    names_epoch bigint DEFAULT 0 NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    vapid_key bytea,
    CONSTRAINT installation_one_check CHECK (one)
);
CREATE TABLE public.long_outages (
    began timestamp with time zone NOT NULL,
    ended timestamp with time zone NOT NULL
);
CREATE TABLE public.outages (
    began timestamp with time zone NOT NULL,
    ended timestamp with time zone NOT NULL
);
CREATE TABLE public.own_objects (
    name name NOT NULL
);
CREATE TABLE public.participants (
    game_id uuid NOT NULL,
    user_id uuid NOT NULL,
    number bigint NOT NULL,
    status text NOT NULL,
    "position" bigint,
    ruleset text DEFAULT ''::text NOT NULL,
    rated boolean DEFAULT false NOT NULL,
    stage text DEFAULT ''::text NOT NULL,
    opponent uuid,
    listed boolean DEFAULT false NOT NULL,
    digest bytea,
    from_archive boolean DEFAULT false NOT NULL
);
CREATE TABLE public.practice_games (
    game_id uuid NOT NULL,
    user_id uuid NOT NULL,
    plies integer NOT NULL,
    against_bot boolean NOT NULL,
    source uuid
);
CREATE TABLE public.program_tokens (
    id uuid NOT NULL,
    user_id uuid NOT NULL,
    number bigint NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    scopes text DEFAULT 'read play study organise chat'::text NOT NULL,
    expires_at timestamp with time zone,
    last_used_at timestamp with time zone,
    app text,
    code_sha256 bytea,
    pending boolean DEFAULT false NOT NULL
);
ALTER TABLE public.program_tokens ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.program_tokens_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.push_messages (
    id bigint NOT NULL,
    subscription_id uuid NOT NULL,
    kind text NOT NULL,
    game_id uuid,
    tournament_id uuid,
    opponent uuid,
    ply integer,
    created_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
);
ALTER TABLE public.push_messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.push_messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.push_subscriptions (
    id uuid NOT NULL,
    number bigint NOT NULL,
    user_id uuid NOT NULL,
    session_id uuid,
    token_id uuid,
    endpoint text NOT NULL,
    p256dh bytea NOT NULL,
    auth bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
ALTER TABLE public.push_subscriptions ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.push_subscriptions_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.push_watches (
    game_id uuid NOT NULL,
    due_at timestamp with time zone,
    told_ply integer,
    warned_ply integer
);
CREATE TABLE public.rating_backlog (
    "position" bigint NOT NULL,
    game_id uuid NOT NULL,
    is_recorded boolean DEFAULT false NOT NULL
);
CREATE TABLE public.rating_counts (
    ruleset text NOT NULL,
    established boolean NOT NULL,
    points double precision NOT NULL,
    accounts integer NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.rating_history (
    user_id uuid NOT NULL,
    ruleset text NOT NULL,
    "position" bigint NOT NULL,
    game_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    rating integer NOT NULL,
    deviation integer NOT NULL,
    change integer NOT NULL,
    short_against uuid,
    against_established boolean DEFAULT false NOT NULL
);
CREATE TABLE public.rating_rules (
    one boolean DEFAULT true NOT NULL,
    all_counted_until bigint NOT NULL,
    CONSTRAINT rating_rules_one_check CHECK (one)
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
    played_at timestamp with time zone NOT NULL,
    kind text NOT NULL,
    games_against_established integer DEFAULT 0 NOT NULL,
    established boolean GENERATED ALWAYS AS (((games_against_established >= 30) OR ((deviation < (110.5)::double precision) AND (((games_against_established + draws) + losses) > 0)))) STORED NOT NULL
);
CREATE TABLE public.refresh_tokens (
    sha256 bytea NOT NULL,
    session_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.reports (
    id uuid NOT NULL,
    number bigint NOT NULL,
    created_at timestamp with time zone NOT NULL,
    reporter uuid NOT NULL,
    user_id uuid NOT NULL,
    reason text NOT NULL,
    text text,
    game_id uuid,
    tournament_id uuid,
    chat text NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    note text,
    closed_at timestamp with time zone,
    closed_by uuid,
    expires_at timestamp with time zone
);
ALTER TABLE public.reports ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.reports_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.revocations (
    number bigint NOT NULL,
    stamp uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL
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
CREATE TABLE public.setup_backlog (
    game_id uuid NOT NULL,
    number bigint NOT NULL
);
ALTER TABLE public.setup_backlog ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.setup_backlog_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.setup_totals (
    collection text NOT NULL COLLATE pg_catalog."C",
    ruleset text NOT NULL COLLATE pg_catalog."C",
    setups integer NOT NULL,
    counts integer[] NOT NULL,
    half_points integer[] NOT NULL
);
CREATE TABLE public.site (
    one boolean DEFAULT true NOT NULL,
    name text,
    contact text,
    announcement text,
    terms text,
    privacy text,
    CONSTRAINT site_one_check CHECK (one)
);
CREATE TABLE public.stalls (
    game_id uuid NOT NULL,
    version integer NOT NULL,
    since timestamp with time zone NOT NULL
);
CREATE TABLE public.tournament_boards (
    tournament_id uuid NOT NULL,
    round integer NOT NULL,
    board integer NOT NULL,
    red uuid NOT NULL,
    blue uuid NOT NULL,
    game_id uuid,
    result text,
    reason text,
    ruled_by uuid,
    red_checked_in_at timestamp with time zone,
    blue_checked_in_at timestamp with time zone
);
CREATE TABLE public.tournament_log (
    tournament_id uuid NOT NULL,
    version integer NOT NULL,
    at timestamp with time zone NOT NULL,
    arbiter uuid NOT NULL,
    action text NOT NULL,
    round integer,
    board integer,
    subject uuid,
    details text NOT NULL
);
CREATE TABLE public.tournament_players (
    tournament_id uuid NOT NULL,
    user_id uuid NOT NULL,
    number bigint NOT NULL,
    tournament_number bigint NOT NULL,
    seed integer,
    entry text NOT NULL,
    name text,
    name_key text,
    chosen_seed integer,
    byes jsonb DEFAULT '{}'::jsonb NOT NULL,
    dropped_in integer
);
ALTER TABLE public.tournament_players ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tournament_players_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.tournament_rounds (
    tournament_id uuid NOT NULL,
    round integer NOT NULL,
    started_at timestamp with time zone NOT NULL,
    bye uuid,
    closes_at timestamp with time zone
);
CREATE TABLE public.tournaments (
    id uuid NOT NULL,
    number bigint NOT NULL,
    organiser uuid NOT NULL,
    created_at timestamp with time zone NOT NULL,
    name text NOT NULL,
    rounds integer,
    cycles integer,
    ruleset text NOT NULL,
    clock text NOT NULL,
    rated boolean NOT NULL,
    visibility text NOT NULL,
    entry_code text,
    win_points integer NOT NULL,
    draw_points integer NOT NULL,
    loss_points integer NOT NULL,
    starts_at timestamp with time zone,
    pause_s integer,
    setup_s integer NOT NULL,
    status text NOT NULL,
    round integer NOT NULL,
    players integer NOT NULL,
    version integer NOT NULL,
    next_round_at timestamp with time zone,
    expires_at timestamp with time zone NOT NULL,
    description text,
    manual boolean DEFAULT false NOT NULL,
    venue text DEFAULT 'online'::text NOT NULL,
    entrants text DEFAULT 'anyone'::text NOT NULL,
    window_s integer,
    arbiters uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    ending text,
    seal_setups boolean DEFAULT false NOT NULL,
    CONSTRAINT tournaments_check CHECK (
CASE
    WHEN manual THEN (cycles IS NULL)
    ELSE ((rounds IS NULL) <> (cycles IS NULL))
END)
);
ALTER TABLE public.tournaments ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tournaments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.users (
    id uuid NOT NULL,
    username text NOT NULL,
    kind text NOT NULL,
    password_hash text,
    created_at timestamp with time zone NOT NULL,
    suspended boolean DEFAULT false NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    admin boolean DEFAULT false NOT NULL,
    recovery_sha256 bytea,
    generation integer DEFAULT 0 NOT NULL,
    spared_session uuid,
    seal_setups boolean DEFAULT false NOT NULL,
    suspension_reason text,
    suspended_until timestamp with time zone
);
INSERT INTO public.__diesel_schema_migrations VALUES
	('20261225000001', '2027-01-04 10:31:24.459165'),
	('20261225000002', '2027-01-04 10:31:24.459165'),
	('20261225000003', '2027-01-04 10:31:24.459165'),
	('20261225000004', '2027-01-04 10:31:24.459165'),
	('20261225000005', '2027-01-04 10:31:24.459165'),
	('20261225000006', '2027-01-04 10:31:24.459165'),
	('20261225000007', '2027-01-04 10:31:24.459165'),
	('20261225000008', '2027-01-04 10:31:24.459165'),
	('20261225000009', '2027-01-04 10:31:24.459165'),
	('20261225000010', '2027-01-04 10:31:24.459165'),
	('20261225000011', '2027-01-04 10:31:24.459165'),
	('20261225000012', '2027-01-04 10:31:24.459165'),
	('20261225000013', '2027-01-04 10:31:24.459165'),
	('20261225000014', '2027-01-04 10:31:24.459165'),
	('20261225000015', '2027-01-04 10:31:24.459165'),
	('20261225000016', '2027-01-04 10:31:24.459165'),
	('20261225000017', '2027-01-04 10:31:24.459165'),
	('20261225000018', '2027-01-04 10:31:24.459165'),
	('20261225000019', '2027-01-04 10:31:24.459165'),
	('20261225000020', '2027-01-04 10:31:24.459165'),
	('20261225000021', '2027-01-04 10:31:24.459165'),
	('20261225000022', '2027-01-04 10:31:24.459165'),
	('20261225000023', '2027-01-04 10:31:24.459165'),
	('20261225000024', '2027-01-04 10:31:24.459165'),
	('20261225000025', '2027-01-04 10:31:24.459165'),
	('20261225000026', '2027-01-04 10:31:24.459165'),
	('20261225000027', '2027-01-04 10:31:24.459165'),
	('20261225000028', '2027-01-04 10:31:24.459165'),
	('20261225000029', '2027-01-04 10:31:24.459165');
INSERT INTO public.admin_log OVERRIDING SYSTEM VALUE VALUES
	(1, '2027-01-04 10:31:27.708+00', NULL, 'grant', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, NULL),
	(2, '2027-01-04 10:31:27.852+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'suspend', '18cbbea0-7050-4a5f-b51c-c9a1c6a7250a', 'Cheats.', NULL),
	(3, '2027-01-04 10:31:27.972+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'change_site', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, NULL),
	(4, '2027-01-04 10:31:28.263+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'suspend', '6a1cd897-25df-4f4f-8ba1-9632bda60a5e', 'Stalls.', NULL);
INSERT INTO public.analysed_plies VALUES
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 2, 'b7-b6', 0.0118, '{"swing":{"size":0.0506,"is_in_reply":false}}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 1, 'j4-j5', 0, '{}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 3, 'j5-j6', 0, '{}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 4, 'f7-f6', 0, '{}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 5, 'b4-b7', 0.0081, '{}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 6, 'e6-e5', 0, '{}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 7, 'j4-j5', 0, '{}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 8, 'f6-f5', 0, '{}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 9, 'j6-i6', 0, '{}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 10, 'f5-f4', 0, '{"odds":{"wins":0.3361,"ties":0.1727,"loses":0.4911},"luck":-0.0256}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 11, 'j5-j6', 0, '{}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 12, 'b7-b6', 0.0077, '{}');
INSERT INTO public.analyses VALUES
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', '3', 12, NULL, NULL, '2027-01-04 10:31:25.444418+00', 12);
INSERT INTO public.blocks VALUES
	('9df07bcd-0c1d-46a6-9362-091d3aa182bb', '18cbbea0-7050-4a5f-b51c-c9a1c6a7250a');
INSERT INTO public.chat_lines OVERRIDING SYSTEM VALUE VALUES
	(1, 'd41ba9e9-8916-4e17-ab1f-24c8b5384a43', NULL, NULL, NULL, '2027-01-04 10:31:28.156+00', '7df35f49-3807-4200-8d03-59c628d5a3da', 'Viel Glück!', '{9df07bcd-0c1d-46a6-9362-091d3aa182bb,7df35f49-3807-4200-8d03-59c628d5a3da}'),
	(2, '77fc07c7-e31e-80ec-ac72-d8386abc4eae', '5ddd53d4-ffd2-4758-964b-f4e134572a2a', 1, 1, '2027-01-04 10:31:28.797+00', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', 'Sunday at noon?', '{7ac03dfa-8caf-4ba8-91fa-393962d4108f,7df35f49-3807-4200-8d03-59c628d5a3da,9df07bcd-0c1d-46a6-9362-091d3aa182bb,f4b83239-42ae-43fb-a588-2f4e599dc0e8}');
INSERT INTO public.chat_mutes VALUES
	('9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'd41ba9e9-8916-4e17-ab1f-24c8b5384a43', 1);
INSERT INTO public.counted_setups VALUES
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 'red', 'classic', '{all,name:åse}', '532B3B22837B4B628F5SB26742623942M3B54756', 1, '97054311-e3dc-92da-dcbb-b2c612177809', true),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 'blue', 'classic', '{all,name:bo}', '83BFB3242262539B3765BBBS265M224476482375', 1, '97054311-e3dc-92da-dcbb-b2c612177809', true),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 'red', 'lightning', '{all,user:9df07bcd-0c1d-46a6-9362-091d3aa182bb,own:9df07bcd-0c1d-46a6-9362-091d3aa182bb}', 'F.............................2...6.....', 2, '5b15c93e-c315-a564-1c3a-5c07c8f1cd12', false),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 'blue', 'lightning', '{all,user:7df35f49-3807-4200-8d03-59c628d5a3da,own:7df35f49-3807-4200-8d03-59c628d5a3da}', 'F.............................2........6', 0, '5b15c93e-c315-a564-1c3a-5c07c8f1cd12', false),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 'red', 'barrage', '{all,user:6105f049-364b-430a-bc48-50f17880953c,own:6105f049-364b-430a-bc48-50f17880953c}', '.......F..9.3...SB......M...2.....2.....', 1, 'cf379123-ee8a-e8cb-3b1d-478e1a7921eb', false),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 'blue', 'barrage', '{all,user:f4b83239-42ae-43fb-a588-2f4e599dc0e8,own:f4b83239-42ae-43fb-a588-2f4e599dc0e8}', '3....F...M.....B..9...S.....2......2....', 1, 'cf379123-ee8a-e8cb-3b1d-478e1a7921eb', false),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 'red', 'duel', '{own:9df07bcd-0c1d-46a6-9362-091d3aa182bb}', '........BF33M......B......S..2....2..9..', 2, '43ec5320-8884-caf1-ec26-39499818c771', false),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 'blue', 'duel', '{own:7df35f49-3807-4200-8d03-59c628d5a3da}', '....3FB3...2...B..S...M......9.........2', 0, '43ec5320-8884-caf1-ec26-39499818c771', false),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 'red', 'animals', '{all,user:9df07bcd-0c1d-46a6-9362-091d3aa182bb,own:9df07bcd-0c1d-46a6-9362-091d3aa182bb}', '4365BFBB332523SB7548M5296B222B2768463742', 2, 'c94f11e2-cec0-b963-81e2-a3015e867c78', false),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 'blue', 'animals', '{all,user:7df35f49-3807-4200-8d03-59c628d5a3da,own:7df35f49-3807-4200-8d03-59c628d5a3da}', '222BFB43B27B8SB66B285433272766342M453595', 0, 'c94f11e2-cec0-b963-81e2-a3015e867c78', false),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 'red', 'classic', '{all,user:9df07bcd-0c1d-46a6-9362-091d3aa182bb,own:9df07bcd-0c1d-46a6-9362-091d3aa182bb}', '6BB2335BFB557B3462B39647253428M22876S242', 2, '7a5124c1-d371-1b11-676c-07fc4949ce21', false),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 'blue', 'classic', '{all,user:7df35f49-3807-4200-8d03-59c628d5a3da,own:7df35f49-3807-4200-8d03-59c628d5a3da}', '7BB3BFB3824B225B3743462368S29552M7265642', 0, '7a5124c1-d371-1b11-676c-07fc4949ce21', false),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 'red', 'tournament', '{all,user:9df07bcd-0c1d-46a6-9362-091d3aa182bb,own:9df07bcd-0c1d-46a6-9362-091d3aa182bb}', '2366BS2BBF23B5B2383B4687249425462375M725', 2, '71c5af17-1276-64e0-f6f7-ea00ee93dab7', false),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 'blue', 'tournament', '{all,user:7df35f49-3807-4200-8d03-59c628d5a3da,own:7df35f49-3807-4200-8d03-59c628d5a3da}', '42B3BFB5343BB37BS8266592266427523M247825', 0, '71c5af17-1276-64e0-f6f7-ea00ee93dab7', false),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 'red', 'duel', '{all,user:9df07bcd-0c1d-46a6-9362-091d3aa182bb,own:9df07bcd-0c1d-46a6-9362-091d3aa182bb}', '...3.BF......29.B..M..S....3...........2', 2, 'c6778625-0ca8-37cf-ee3e-3e255fc8b4f1', false),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 'blue', 'duel', '{all,user:7df35f49-3807-4200-8d03-59c628d5a3da,own:7df35f49-3807-4200-8d03-59c628d5a3da}', '..FB........B.....3....S...9....2..2M..3', 0, 'c6778625-0ca8-37cf-ee3e-3e255fc8b4f1', false),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 'red', 'barrage', '{all,user:9df07bcd-0c1d-46a6-9362-091d3aa182bb,own:9df07bcd-0c1d-46a6-9362-091d3aa182bb}', '...F.......2.B....3..........S...M.29...', 2, '66673449-ad49-b453-cdd3-32f57bfc9db6', false),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 'blue', 'barrage', '{all,user:7df35f49-3807-4200-8d03-59c628d5a3da,own:7df35f49-3807-4200-8d03-59c628d5a3da}', '..3.F.........B........S.9.M.......2.2..', 0, '66673449-ad49-b453-cdd3-32f57bfc9db6', false),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 'red', 'lightning', '{all,user:9df07bcd-0c1d-46a6-9362-091d3aa182bb,own:9df07bcd-0c1d-46a6-9362-091d3aa182bb}', '6....BF..4.568..B..3549...3S..2...227.2M', 2, '04286a18-af85-fdc5-5054-c638d92a9f64', false),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 'blue', 'lightning', '{all,user:7df35f49-3807-4200-8d03-59c628d5a3da,own:7df35f49-3807-4200-8d03-59c628d5a3da}', '6...FB..3.5.36B8...42..S29.M...427...25.', 0, '04286a18-af85-fdc5-5054-c638d92a9f64', false),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 'red', 'ucc', '{all,user:9df07bcd-0c1d-46a6-9362-091d3aa182bb,own:9df07bcd-0c1d-46a6-9362-091d3aa182bb}', 'BB33BFB4B52M384B8S4226792462572537532662', 2, '94960267-cb82-90e9-cc07-7b0bcae882ef', false),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 'blue', 'ucc', '{all,user:7df35f49-3807-4200-8d03-59c628d5a3da,own:7df35f49-3807-4200-8d03-59c628d5a3da}', '2B527343BF68325B2B4B9638762B3MS254425267', 0, '94960267-cb82-90e9-cc07-7b0bcae882ef', false);
INSERT INTO public.events VALUES
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 1, 1, '2027-01-04 10:31:25.141+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"captain":1,"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 2, 1, '2027-01-04 10:31:25.141+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 3, 1, '2027-01-04 10:31:25.157+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 4, 1, '2027-01-04 10:31:25.164+00', '{"type":"ready","side":"red","setup":{"a1":"flag","a4":"scout","e4":"captain"}}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 5, 1, '2027-01-04 10:31:25.171+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","j7":"scout","j10":"flag"}}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 6, 1, '2027-01-04 10:31:25.171+00', '{"type":"started"}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 7, 1, '2027-01-04 10:31:25.199+00', '{"type":"moved","ply":1,"from":"a4","to":"a7","fight":{"attacker":"scout","defender":"captain","outcome":"defender_wins"}}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 8, 1, '2027-01-04 10:31:25.207+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 9, 1, '2027-01-04 10:31:25.214+00', '{"type":"moved","ply":3,"from":"e4","to":"e6"}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 10, 1, '2027-01-04 10:31:25.217+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 11, 1, '2027-01-04 10:31:25.223+00', '{"type":"moved","ply":5,"from":"e6","to":"e8"}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 12, 1, '2027-01-04 10:31:25.226+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 13, 1, '2027-01-04 10:31:25.234+00', '{"type":"moved","ply":7,"from":"e8","to":"e10","rescue":{"rank":"scout","square":"a2"}}'),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 14, 1, '2027-01-04 10:31:25.239+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('a269fd21-a75a-4555-b334-27a54485c3e0', 1, 1, '2027-01-04 10:31:25.259+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"captain":1,"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":"7df35f49-3807-4200-8d03-59c628d5a3da","origin":"created","rematch_of":"41d8bbe7-769c-4f2d-bfb3-e000730aa816"}'),
	('a269fd21-a75a-4555-b334-27a54485c3e0', 2, 1, '2027-01-04 10:31:25.259+00', '{"type":"joined","side":"blue","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', 1, 1, '2027-01-04 10:31:25.284+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null,"delay_s":4},"invited":null,"origin":"created"}'),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', 2, 1, '2027-01-04 10:31:25.284+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', 3, 1, '2027-01-04 10:31:25.306+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', 4, 1, '2027-01-04 10:31:25.317+00', '{"type":"ready","side":"red","setup":{"c1":"bomb","d1":"flag","i1":"marshal","j1":"miner","c2":"spy","d2":"bomb","f2":"miner","d3":"general","f4":"scout","i4":"scout"}}'),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', 5, 1, '2027-01-04 10:31:25.32+00', '{"type":"ready","side":"blue","setup":{"b7":"scout","d7":"marshal","e8":"general","f8":"scout","c9":"spy","d9":"bomb","f9":"miner","h9":"miner","c10":"bomb","d10":"flag"}}'),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', 6, 1, '2027-01-04 10:31:25.32+00', '{"type":"started"}'),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', 7, 1, '2027-01-04 10:31:25.331+00', '{"type":"moved","ply":1,"from":"i4","to":"i5","clock":{"red_ms":6000000,"blue_ms":6000000}}'),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', 8, 1, '2027-01-04 10:31:25.359+00', '{"type":"moved","ply":2,"from":"b7","to":"b6","clock":{"red_ms":6000000,"blue_ms":6000000}}'),
	('4266e78d-4159-49c1-9ec0-bea4f14149e5', 1, 1, '2027-01-04 10:31:25.364+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":"b57893fa-93af-468e-a9e2-0b77e3187250","origin":"created"}'),
	('4266e78d-4159-49c1-9ec0-bea4f14149e5', 2, 1, '2027-01-04 10:31:25.364+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('4266e78d-4159-49c1-9ec0-bea4f14149e5', 3, 1, '2027-01-04 10:31:25.364+00', '{"type":"joined","side":"blue","player":{"account":"b57893fa-93af-468e-a9e2-0b77e3187250"}}'),
	('4266e78d-4159-49c1-9ec0-bea4f14149e5', 4, 1, '2027-01-04 10:31:25.364+00', '{"type":"ready","side":"blue","setup":{"a7":"miner","b7":"bomb","h8":"scout","i8":"general","h9":"spy","j9":"bomb","a10":"scout","h10":"miner","i10":"marshal","j10":"flag"}}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 1, 1, '2027-01-04 10:31:25.408+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":{"import":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 2, 1, '2027-01-04 10:31:25.408+00', '{"type":"joined","side":"red","player":{"imported":"Åse"}}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 3, 1, '2027-01-04 10:31:25.408+00', '{"type":"joined","side":"blue","player":{"imported":"Bo"}}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 4, 1, '2027-01-04 10:31:25.408+00', '{"type":"ready","side":"red","setup":{"a1":"lieutenant","b1":"miner","c1":"scout","d1":"bomb","e1":"miner","f1":"bomb","g1":"scout","h1":"scout","i1":"colonel","j1":"miner","a2":"major","b2":"bomb","c2":"sergeant","d2":"bomb","e2":"captain","f2":"scout","g2":"colonel","h2":"flag","i2":"lieutenant","j2":"spy","a3":"bomb","b3":"scout","c3":"captain","d3":"major","e3":"sergeant","f3":"scout","g3":"captain","h3":"scout","i3":"miner","j3":"general","a4":"sergeant","b4":"scout","c4":"marshal","d4":"miner","e4":"bomb","f4":"lieutenant","g4":"sergeant","h4":"major","i4":"lieutenant","j4":"captain"}}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 5, 1, '2027-01-04 10:31:25.408+00', '{"type":"ready","side":"blue","setup":{"a7":"lieutenant","b7":"major","c7":"miner","d7":"scout","e7":"colonel","f7":"sergeant","g7":"captain","h7":"major","i7":"sergeant","j7":"sergeant","a8":"scout","b8":"scout","c8":"marshal","d8":"lieutenant","e8":"captain","f8":"scout","g8":"spy","h8":"bomb","i8":"bomb","j8":"bomb","a9":"lieutenant","b9":"captain","c9":"major","d9":"miner","e9":"bomb","f9":"general","g9":"miner","h9":"lieutenant","i9":"scout","j9":"captain","a10":"scout","b10":"scout","c10":"sergeant","d10":"scout","e10":"miner","f10":"bomb","g10":"flag","h10":"bomb","i10":"miner","j10":"colonel"}}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 6, 1, '2027-01-04 10:31:25.408+00', '{"type":"started"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 7, 1, NULL, '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 8, 1, NULL, '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 9, 1, NULL, '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 10, 1, NULL, '{"type":"moved","ply":4,"from":"f7","to":"f6"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 11, 1, NULL, '{"type":"moved","ply":5,"from":"i4","to":"j4"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 12, 1, NULL, '{"type":"moved","ply":6,"from":"e6","to":"e5"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 13, 1, NULL, '{"type":"moved","ply":7,"from":"j4","to":"j5"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 14, 1, NULL, '{"type":"moved","ply":8,"from":"f6","to":"f5"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 15, 1, NULL, '{"type":"moved","ply":9,"from":"j6","to":"i6"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 16, 1, NULL, '{"type":"moved","ply":10,"from":"f5","to":"f4","fight":{"attacker":"sergeant","defender":"lieutenant","outcome":"defender_wins"}}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 17, 1, NULL, '{"type":"moved","ply":11,"from":"j5","to":"j6"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 18, 1, NULL, '{"type":"moved","ply":12,"from":"g7","to":"f7"}'),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 19, 1, '2027-01-04 10:31:25.408+00', '{"type":"finished","result":{"winner":null,"reason":"move_limit"},"by":null}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 1, 1, '2027-01-04 10:31:26.544+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":"7df35f49-3807-4200-8d03-59c628d5a3da","origin":"created","practice":{"game":"c65e5c42-90dd-4556-b54f-4ee15392cd5b","ply":6}}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 2, 1, '2027-01-04 10:31:26.544+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 3, 1, '2027-01-04 10:31:26.576+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 4, 1, '2027-01-04 10:31:26.576+00', '{"type":"ready","side":"red","setup":{"a1":"lieutenant","b1":"miner","c1":"scout","d1":"bomb","e1":"miner","f1":"bomb","g1":"scout","h1":"scout","i1":"colonel","j1":"miner","a2":"major","b2":"bomb","c2":"sergeant","d2":"bomb","e2":"captain","f2":"scout","g2":"colonel","h2":"flag","i2":"lieutenant","j2":"spy","a3":"bomb","b3":"scout","c3":"captain","d3":"major","e3":"sergeant","f3":"scout","g3":"captain","h3":"scout","i3":"miner","j3":"general","a4":"sergeant","b4":"scout","c4":"marshal","d4":"miner","e4":"bomb","f4":"lieutenant","g4":"sergeant","h4":"major","i4":"lieutenant","j4":"captain"}}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 5, 1, '2027-01-04 10:31:26.576+00', '{"type":"ready","side":"blue","setup":{"a7":"lieutenant","b7":"major","c7":"miner","d7":"scout","e7":"colonel","f7":"sergeant","g7":"captain","h7":"major","i7":"sergeant","j7":"sergeant","a8":"scout","b8":"scout","c8":"marshal","d8":"lieutenant","e8":"captain","f8":"scout","g8":"spy","h8":"bomb","i8":"bomb","j8":"bomb","a9":"lieutenant","b9":"captain","c9":"major","d9":"miner","e9":"bomb","f9":"general","g9":"miner","h9":"lieutenant","i9":"scout","j9":"captain","a10":"scout","b10":"scout","c10":"sergeant","d10":"scout","e10":"miner","f10":"bomb","g10":"flag","h10":"bomb","i10":"miner","j10":"colonel"}}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 6, 1, '2027-01-04 10:31:26.576+00', '{"type":"started"}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 7, 1, '2027-01-04 10:31:26.576+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 8, 1, '2027-01-04 10:31:26.576+00', '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 9, 1, '2027-01-04 10:31:26.576+00', '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 10, 1, '2027-01-04 10:31:26.576+00', '{"type":"moved","ply":4,"from":"f7","to":"f6"}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 11, 1, '2027-01-04 10:31:26.576+00', '{"type":"moved","ply":5,"from":"i4","to":"j4"}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 12, 1, '2027-01-04 10:31:26.576+00', '{"type":"moved","ply":6,"from":"e6","to":"e5"}'),
	('51df0d06-f8e9-4378-90ce-1f7044f3b179', 1, 1, '2027-01-04 10:31:26.787+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created","tournament":{"id":"ab2a982b-2ee7-4b23-8418-c40013467822","round":1,"board":1,"setup_s":600}}'),
	('51df0d06-f8e9-4378-90ce-1f7044f3b179', 2, 1, '2027-01-04 10:31:26.787+00', '{"type":"joined","side":"red","player":{"account":"7ac03dfa-8caf-4ba8-91fa-393962d4108f"}}'),
	('51df0d06-f8e9-4378-90ce-1f7044f3b179', 3, 1, '2027-01-04 10:31:26.787+00', '{"type":"joined","side":"blue","player":{"account":"6105f049-364b-430a-bc48-50f17880953c"}}'),
	('1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', 1, 1, '2027-01-04 10:31:27.228+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":true,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created"}'),
	('1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', 2, 1, '2027-01-04 10:31:27.228+00', '{"type":"joined","side":"blue","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', 3, 1, '2027-01-04 10:31:27.256+00', '{"type":"joined","side":"red","player":{"account":"799d634e-b85c-488a-9a59-cd6f4b42e991"}}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 1, 1, '2027-01-04 10:31:27.984+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 2, 1, '2027-01-04 10:31:27.984+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 3, 1, '2027-01-04 10:31:28+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('ad86941c-7208-4bc2-aeb4-b0900e468e33', 1, 1, '2027-01-04 10:31:29+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('ad86941c-7208-4bc2-aeb4-b0900e468e33', 2, 1, '2027-01-04 10:31:29+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('152cf596-09a1-4363-918d-f2c426ae673b', 1, 1, '2027-01-04 10:31:29.027+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 13, 1, '2027-01-04 10:31:26.6+00', '{"type":"moved","ply":7,"from":"j6","to":"j7","fight":{"attacker":"captain","defender":"sergeant","outcome":"attacker_wins"}}'),
	('51df0d06-f8e9-4378-90ce-1f7044f3b179', 4, 1, '2027-01-04 10:31:26.805+00', '{"type":"ready","side":"red","setup":{"e1":"flag","e2":"bomb","d3":"miner","e3":"general","c4":"marshal","d4":"spy","e4":"scout","f4":"scout"}}'),
	('51df0d06-f8e9-4378-90ce-1f7044f3b179', 5, 1, '2027-01-04 10:31:26.81+00', '{"type":"ready","side":"blue","setup":{"d7":"spy","e7":"scout","g7":"marshal","e8":"general","e9":"miner","j9":"bomb","b10":"scout","j10":"flag"}}'),
	('51df0d06-f8e9-4378-90ce-1f7044f3b179', 6, 1, '2027-01-04 10:31:26.81+00', '{"type":"started"}'),
	('51df0d06-f8e9-4378-90ce-1f7044f3b179', 7, 1, '2027-01-04 10:31:26.819+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('03bbbc04-d8a9-4e1d-888f-513d0707be59', 1, 1, '2027-01-04 10:31:26.965+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created","tournament":{"id":"0271e47b-c06b-4c6c-b727-b43a88652163","round":1,"board":1,"setup_s":600}}'),
	('03bbbc04-d8a9-4e1d-888f-513d0707be59', 2, 1, '2027-01-04 10:31:26.965+00', '{"type":"joined","side":"red","player":{"account":"f4b83239-42ae-43fb-a588-2f4e599dc0e8"}}'),
	('03bbbc04-d8a9-4e1d-888f-513d0707be59', 3, 1, '2027-01-04 10:31:26.965+00', '{"type":"joined","side":"blue","player":{"account":"7ac03dfa-8caf-4ba8-91fa-393962d4108f"}}'),
	('03bbbc04-d8a9-4e1d-888f-513d0707be59', 4, 1, '2027-01-04 10:31:26.985+00', '{"type":"ready","side":"red","setup":{"c1":"spy","g1":"flag","f2":"miner","g2":"bomb","a3":"scout","j3":"general","g4":"scout","i4":"marshal"}}'),
	('03bbbc04-d8a9-4e1d-888f-513d0707be59', 5, 1, '2027-01-04 10:31:26.99+00', '{"type":"ready","side":"blue","setup":{"b7":"scout","d7":"general","g7":"scout","j7":"marshal","b8":"miner","j8":"spy","c9":"bomb","c10":"flag"}}'),
	('03bbbc04-d8a9-4e1d-888f-513d0707be59', 6, 1, '2027-01-04 10:31:26.99+00', '{"type":"started"}'),
	('03bbbc04-d8a9-4e1d-888f-513d0707be59', 7, 1, '2027-01-04 10:31:26.994+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 1, 1, '2027-01-04 10:31:27.042+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created","tournament":{"id":"0271e47b-c06b-4c6c-b727-b43a88652163","round":2,"board":1,"setup_s":600}}'),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 2, 1, '2027-01-04 10:31:27.042+00', '{"type":"joined","side":"red","player":{"account":"6105f049-364b-430a-bc48-50f17880953c"}}'),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 3, 1, '2027-01-04 10:31:27.042+00', '{"type":"joined","side":"blue","player":{"account":"f4b83239-42ae-43fb-a588-2f4e599dc0e8"}}'),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 4, 1, '2027-01-04 10:31:27.06+00', '{"type":"ready","side":"red","setup":{"h1":"flag","a2":"general","c2":"miner","g2":"spy","h2":"bomb","e3":"marshal","i3":"scout","e4":"scout"}}'),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 5, 1, '2027-01-04 10:31:27.066+00', '{"type":"ready","side":"blue","setup":{"e7":"scout","b8":"scout","h8":"spy","b9":"general","e9":"bomb","a10":"marshal","e10":"flag","j10":"miner"}}'),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 6, 1, '2027-01-04 10:31:27.066+00', '{"type":"started"}'),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 9, 1, '2027-01-04 10:31:27.094+00', '{"type":"finished","result":{"winner":null,"reason":"adjudicated"},"by":null}'),
	('1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', 5, 1, '2027-01-04 10:31:27.274+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"marshal","e8":"scout","b9":"bomb","d9":"spy","e9":"general","j9":"miner","b10":"flag"}}'),
	('1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', 6, 1, '2027-01-04 10:31:27.274+00', '{"type":"started"}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 4, 1, '2027-01-04 10:31:28.016+00', '{"type":"ready","side":"red","setup":{"i1":"bomb","j1":"flag","a2":"miner","b2":"miner","c2":"marshal","j2":"bomb","g3":"spy","j3":"scout","e4":"scout","h4":"general"}}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 5, 1, '2027-01-04 10:31:28.027+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","a8":"general","h8":"marshal","b9":"spy","e9":"bomb","i9":"scout","c10":"miner","d10":"bomb","e10":"flag","f10":"miner"}}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 6, 1, '2027-01-04 10:31:28.027+00', '{"type":"started","sealed":true}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 7, 1, '2027-01-04 10:31:28.055+00', '{"type":"moved","ply":1,"from":"e4","to":"e5"}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 8, 1, '2027-01-04 10:31:28.08+00', '{"type":"moved","ply":2,"from":"a7","to":"a6"}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 9, 1, '2027-01-04 10:31:28.09+00', '{"type":"moved","ply":3,"from":"e5","to":"e6"}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 11, 1, '2027-01-04 10:31:28.116+00', '{"type":"moved","ply":5,"from":"e6","to":"e7"}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 12, 1, '2027-01-04 10:31:28.144+00', '{"type":"moved","ply":6,"from":"a5","to":"a4"}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 13, 1, '2027-01-04 10:31:28.174+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('152cf596-09a1-4363-918d-f2c426ae673b', 4, 1, '2027-01-04 10:31:29.098+00', '{"type":"ready","side":"blue","setup":{"a7":"lieutenant","b7":"captain","c7":"miner","d7":"colonel","e7":"captain","f7":"general","g7":"sergeant","h7":"major","i7":"lieutenant","j7":"scout","a8":"sergeant","b8":"colonel","c8":"major","d8":"scout","e8":"marshal","f8":"bomb","g8":"scout","h8":"miner","i8":"spy","j8":"lieutenant","a9":"scout","b9":"bomb","c9":"bomb","d9":"scout","e9":"scout","f9":"lieutenant","g9":"captain","h9":"miner","i9":"miner","j9":"captain","a10":"bomb","b10":"flag","c10":"bomb","d10":"scout","e10":"miner","f10":"scout","g10":"sergeant","h10":"sergeant","i10":"bomb","j10":"major"}}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 4, 1, '2027-01-04 10:31:29.148+00', '{"type":"ready","side":"red","setup":{"a1":"sergeant","b1":"bomb","c1":"bomb","d1":"miner","e1":"bomb","f1":"flag","g1":"bomb","h1":"miner","i1":"scout","j1":"major","a2":"sergeant","b2":"bomb","c2":"colonel","d2":"miner","e2":"lieutenant","f2":"bomb","g2":"spy","h2":"miner","i2":"major","j2":"sergeant","a3":"sergeant","b3":"scout","c3":"general","d3":"marshal","e3":"scout","f3":"scout","g3":"scout","h3":"colonel","i3":"lieutenant","j3":"major","a4":"captain","b4":"scout","c4":"captain","d4":"lieutenant","e4":"scout","f4":"captain","g4":"lieutenant","h4":"miner","i4":"scout","j4":"captain"}}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 5, 1, '2027-01-04 10:31:29.157+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"lieutenant","c7":"captain","d7":"scout","e7":"major","f7":"lieutenant","g7":"colonel","h7":"sergeant","i7":"lieutenant","j7":"sergeant","a8":"major","b8":"lieutenant","c8":"bomb","d8":"spy","e8":"marshal","f8":"sergeant","g8":"colonel","h8":"bomb","i8":"scout","j8":"sergeant","a9":"scout","b9":"captain","c9":"scout","d9":"bomb","e9":"general","f9":"scout","g9":"miner","h9":"major","i9":"bomb","j9":"miner","a10":"miner","b10":"scout","c10":"bomb","d10":"flag","e10":"bomb","f10":"miner","g10":"captain","h10":"miner","i10":"captain","j10":"scout"}}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 6, 1, '2027-01-04 10:31:29.157+00', '{"type":"started"}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 14, 1, '2027-01-04 10:31:29.678+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"lieutenant","defender":"major","outcome":"defender_wins"}}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 7, 1, '2027-01-04 10:31:29.689+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 8, 1, '2027-01-04 10:31:29.697+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 8, 1, '2027-01-04 10:31:29.894+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 7, 1, '2027-01-04 10:31:27.077+00', '{"type":"moved","ply":1,"from":"e4","to":"e5","clock":{"red_ms":5999989,"blue_ms":6000000}}'),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 8, 1, '2027-01-04 10:31:27.089+00', '{"type":"moved","ply":2,"from":"e7","to":"e6","clock":{"red_ms":5999989,"blue_ms":5999988}}'),
	('1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', 4, 1, '2027-01-04 10:31:27.266+00', '{"type":"ready","side":"red","setup":{"e1":"flag","h1":"miner","e2":"bomb","f2":"marshal","h2":"spy","d3":"general","f3":"scout","a4":"scout"}}'),
	('1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', 7, 1, '2027-01-04 10:31:27.284+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 10, 1, '2027-01-04 10:31:28.097+00', '{"type":"moved","ply":4,"from":"a6","to":"a5"}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 10, 1, '2027-01-04 10:31:31.045+00', '{"type":"moved","ply":4,"from":"i6","to":"i5"}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 11, 1, '2027-01-04 10:31:31.054+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 12, 1, '2027-01-04 10:31:31.062+00', '{"type":"moved","ply":6,"from":"i5","to":"i4","fight":{"attacker":"sergeant","defender":"scout","outcome":"attacker_wins"}}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 13, 1, '2027-01-04 10:31:31.073+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"marshal","defender":"scout","outcome":"attacker_wins"}}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 14, 1, '2027-01-04 10:31:31.082+00', '{"type":"moved","ply":8,"from":"i4","to":"i3"}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 15, 1, '2027-01-04 10:31:31.09+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('e746e020-4b29-476b-8af6-86a1cec58e10', 4, 1, '2027-01-04 10:31:31.144+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"scout","c7":"scout","d7":"general","e7":"captain","f7":"captain","g7":"scout","h7":"scout","i7":"scout","j7":"scout","a8":"major","b8":"marshal","c8":"bomb","d8":"lieutenant","e8":"major","f8":"lieutenant","g8":"spy","h8":"miner","i8":"colonel","j8":"sergeant","a9":"bomb","b9":"sergeant","c9":"colonel","d9":"captain","e9":"sergeant","f9":"miner","g9":"scout","h9":"bomb","i9":"bomb","j9":"captain","a10":"flag","b10":"bomb","c10":"miner","d10":"sergeant","e10":"miner","f10":"bomb","g10":"lieutenant","h10":"lieutenant","i10":"major","j10":"miner"}}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 4, 1, '2027-01-04 10:31:31.173+00', '{"type":"ready","side":"red","setup":{"a1":"miner","b1":"scout","c1":"major","d1":"sergeant","e1":"bomb","f1":"flag","g1":"bomb","h1":"scout","i1":"bomb","j1":"sergeant","a2":"scout","b2":"lieutenant","c2":"lieutenant","d2":"bomb","e2":"miner","f2":"bomb","g2":"miner","h2":"scout","i2":"miner","j2":"major","a3":"captain","b3":"scout","c3":"bomb","d3":"marshal","e3":"lieutenant","f3":"captain","g3":"spy","h3":"miner","i3":"captain","j3":"sergeant","a4":"sergeant","b4":"lieutenant","c4":"general","d4":"scout","e4":"colonel","f4":"scout","g4":"major","h4":"colonel","i4":"scout","j4":"captain"}}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 5, 1, '2027-01-04 10:31:31.177+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"sergeant","c7":"scout","d7":"general","e7":"lieutenant","f7":"scout","g7":"marshal","h7":"major","i7":"sergeant","j7":"captain","a8":"lieutenant","b8":"lieutenant","c8":"colonel","d8":"miner","e8":"major","f8":"colonel","g8":"scout","h8":"sergeant","i8":"scout","j8":"lieutenant","a9":"captain","b9":"scout","c9":"miner","d9":"miner","e9":"major","f9":"bomb","g9":"captain","h9":"miner","i9":"bomb","j9":"scout","a10":"spy","b10":"sergeant","c10":"miner","d10":"bomb","e10":"bomb","f10":"flag","g10":"bomb","h10":"scout","i10":"scout","j10":"bomb"}}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 6, 1, '2027-01-04 10:31:31.177+00', '{"type":"started"}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 4, 1, '2027-01-04 10:31:31.197+00', '{"type":"ready","side":"red","setup":{"a1":"bomb","b1":"bomb","c1":"miner","d1":"miner","e1":"bomb","f1":"flag","g1":"bomb","h1":"sergeant","i1":"bomb","j1":"lieutenant","a2":"scout","b2":"marshal","c2":"miner","d2":"colonel","e2":"sergeant","f2":"bomb","g2":"colonel","h2":"spy","i2":"sergeant","j2":"scout","a3":"scout","b3":"captain","c3":"major","d3":"general","e3":"scout","f3":"sergeant","g3":"captain","h3":"scout","i3":"lieutenant","j3":"major","a4":"scout","b4":"lieutenant","c4":"miner","d4":"major","e4":"lieutenant","f4":"miner","g4":"scout","h4":"captain","i4":"captain","j4":"scout"}}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 5, 1, '2027-01-04 10:31:31.205+00', '{"type":"ready","side":"blue","setup":{"a7":"major","b7":"captain","c7":"scout","d7":"lieutenant","e7":"scout","f7":"sergeant","g7":"sergeant","h7":"lieutenant","i7":"scout","j7":"spy","a8":"marshal","b8":"miner","c8":"bomb","d8":"scout","e8":"captain","f8":"major","g8":"colonel","h8":"miner","i8":"captain","j8":"general","a9":"bomb","b9":"sergeant","c9":"bomb","d9":"scout","e9":"bomb","f9":"lieutenant","g9":"scout","h9":"miner","i9":"colonel","j9":"captain","a10":"flag","b10":"bomb","c10":"miner","d10":"sergeant","e10":"miner","f10":"major","g10":"scout","h10":"lieutenant","i10":"bomb","j10":"scout"}}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 6, 1, '2027-01-04 10:31:31.205+00', '{"type":"started"}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 7, 1, '2027-01-04 10:31:31.231+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 8, 1, '2027-01-04 10:31:31.242+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 9, 1, '2027-01-04 10:31:31.254+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"captain","defender":"captain","outcome":"both_lose"}}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 10, 1, '2027-01-04 10:31:31.263+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 11, 1, '2027-01-04 10:31:31.274+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 12, 1, '2027-01-04 10:31:31.284+00', '{"type":"moved","ply":6,"from":"i6","to":"i5","fight":{"attacker":"sergeant","defender":"scout","outcome":"attacker_wins"}}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 13, 1, '2027-01-04 10:31:31.295+00', '{"type":"moved","ply":7,"from":"f4","to":"f5"}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 14, 1, '2027-01-04 10:31:31.308+00', '{"type":"moved","ply":8,"from":"i5","to":"i4"}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 7, 1, '2027-01-04 10:31:31.322+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 8, 1, '2027-01-04 10:31:31.333+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 9, 1, '2027-01-04 10:31:31.347+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"spy","outcome":"attacker_wins"}}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 10, 1, '2027-01-04 10:31:31.356+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 11, 1, '2027-01-04 10:31:31.366+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('87125544-ca91-4845-b411-e9734216b4e0', 5, 1, '2027-01-04 10:31:31.505+00', '{"type":"ready","side":"blue","setup":{"e7":"scout","c8":"general","e8":"miner","b9":"marshal","c9":"bomb","d9":"spy","e9":"scout","b10":"bomb","c10":"flag","g10":"miner"}}'),
	('87125544-ca91-4845-b411-e9734216b4e0', 6, 1, '2027-01-04 10:31:31.505+00', '{"type":"started"}'),
	('87125544-ca91-4845-b411-e9734216b4e0', 7, 1, '2027-01-04 10:31:31.511+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 4, 1, '2027-01-04 10:31:31.603+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 5, 1, '2027-01-04 10:31:31.612+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 6, 1, '2027-01-04 10:31:31.612+00', '{"type":"started"}'),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 7, 1, '2027-01-04 10:31:31.615+00', '{"type":"draw_offered","side":"red"}'),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 8, 1, '2027-01-04 10:31:31.619+00', '{"type":"draw_declined","side":"blue"}'),
	('82b21c6b-a834-4459-b01f-106fe64c151f', 4, 1, '2027-01-04 10:31:31.7+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('82b21c6b-a834-4459-b01f-106fe64c151f', 5, 1, '2027-01-04 10:31:31.705+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('82b21c6b-a834-4459-b01f-106fe64c151f', 6, 1, '2027-01-04 10:31:31.705+00', '{"type":"started"}'),
	('152cf596-09a1-4363-918d-f2c426ae673b', 2, 1, '2027-01-04 10:31:29.027+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('152cf596-09a1-4363-918d-f2c426ae673b', 3, 1, '2027-01-04 10:31:29.06+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 1, 1, '2027-01-04 10:31:29.117+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 2, 1, '2027-01-04 10:31:29.117+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('33ef262f-72ec-4c80-bb32-8ebad3af46ea', 1, 1, '2027-01-04 10:31:29.778+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('33ef262f-72ec-4c80-bb32-8ebad3af46ea', 2, 1, '2027-01-04 10:31:29.778+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('5127de5c-9a4f-41c8-9f8f-b64debb7e0a2', 1, 1, '2027-01-04 10:31:29.791+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('5127de5c-9a4f-41c8-9f8f-b64debb7e0a2', 2, 1, '2027-01-04 10:31:29.791+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('5127de5c-9a4f-41c8-9f8f-b64debb7e0a2', 3, 1, '2027-01-04 10:31:29.806+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 1, 1, '2027-01-04 10:31:29.821+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 2, 1, '2027-01-04 10:31:29.821+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 3, 1, '2027-01-04 10:31:29.829+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 1, 1, '2027-01-04 10:31:29.845+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 2, 1, '2027-01-04 10:31:29.845+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 3, 1, '2027-01-04 10:31:29.854+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('727234f9-0268-4317-8451-82bcfaf462ea', 1, 1, '2027-01-04 10:31:30.555+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('727234f9-0268-4317-8451-82bcfaf462ea', 2, 1, '2027-01-04 10:31:30.555+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('1be4738b-46f1-4f89-bc03-3ce58690dbb7', 1, 1, '2027-01-04 10:31:30.563+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('1be4738b-46f1-4f89-bc03-3ce58690dbb7', 2, 1, '2027-01-04 10:31:30.563+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('1be4738b-46f1-4f89-bc03-3ce58690dbb7', 3, 1, '2027-01-04 10:31:30.574+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 1, 1, '2027-01-04 10:31:30.587+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 2, 1, '2027-01-04 10:31:30.587+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('96600be5-396f-4ad8-97f4-095c1fa84ea0', 1, 1, '2027-01-04 10:31:30.817+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"marshal":1,"general":1,"colonel":1,"major":1,"captain":2,"lieutenant":2,"sergeant":2,"miner":2,"scout":4,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('96600be5-396f-4ad8-97f4-095c1fa84ea0', 2, 1, '2027-01-04 10:31:30.817+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('a5c64dbe-5d92-4bed-aaaa-e253ad36ebde', 1, 1, '2027-01-04 10:31:30.824+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"marshal":1,"general":1,"colonel":1,"major":1,"captain":2,"lieutenant":2,"sergeant":2,"miner":2,"scout":4,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('a5c64dbe-5d92-4bed-aaaa-e253ad36ebde', 2, 1, '2027-01-04 10:31:30.824+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('a5c64dbe-5d92-4bed-aaaa-e253ad36ebde', 3, 1, '2027-01-04 10:31:30.834+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 3, 1, '2027-01-04 10:31:30.872+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 3, 1, '2027-01-04 10:31:29.133+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 1, 1, '2027-01-04 10:31:29.173+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 2, 1, '2027-01-04 10:31:29.173+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 3, 1, '2027-01-04 10:31:29.203+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('a8b2c9f6-60cc-4c1a-8757-0095729060b2', 1, 1, '2027-01-04 10:31:29.484+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('a8b2c9f6-60cc-4c1a-8757-0095729060b2', 2, 1, '2027-01-04 10:31:29.484+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('ddd1c052-696d-42fd-b9df-5dbd4eec8333', 1, 1, '2027-01-04 10:31:29.492+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('ddd1c052-696d-42fd-b9df-5dbd4eec8333', 2, 1, '2027-01-04 10:31:29.492+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('ddd1c052-696d-42fd-b9df-5dbd4eec8333', 3, 1, '2027-01-04 10:31:29.5+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 1, 1, '2027-01-04 10:31:29.522+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 2, 1, '2027-01-04 10:31:29.522+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 3, 1, '2027-01-04 10:31:29.529+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 1, 1, '2027-01-04 10:31:29.548+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 2, 1, '2027-01-04 10:31:29.548+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 3, 1, '2027-01-04 10:31:29.556+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('7a6ea527-2eb4-4c3e-9a6c-da08a27bdf09', 1, 1, '2027-01-04 10:31:30.228+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('7a6ea527-2eb4-4c3e-9a6c-da08a27bdf09', 2, 1, '2027-01-04 10:31:30.228+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('1fb7accc-7595-4ff5-a535-1c4edf5183c8', 1, 1, '2027-01-04 10:31:30.235+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('1fb7accc-7595-4ff5-a535-1c4edf5183c8', 2, 1, '2027-01-04 10:31:30.235+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('1fb7accc-7595-4ff5-a535-1c4edf5183c8', 3, 1, '2027-01-04 10:31:30.244+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 1, 1, '2027-01-04 10:31:30.266+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 2, 1, '2027-01-04 10:31:30.266+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 3, 1, '2027-01-04 10:31:30.278+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 1, 1, '2027-01-04 10:31:30.303+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 2, 1, '2027-01-04 10:31:30.303+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 3, 1, '2027-01-04 10:31:30.317+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 3, 1, '2027-01-04 10:31:30.597+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 1, 1, '2027-01-04 10:31:30.613+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 2, 1, '2027-01-04 10:31:30.613+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 3, 1, '2027-01-04 10:31:30.621+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 4, 1, '2027-01-04 10:31:29.209+00', '{"type":"ready","side":"red","setup":{"a1":"captain","b1":"bomb","c1":"bomb","d1":"scout","e1":"miner","f1":"miner","g1":"lieutenant","h1":"bomb","i1":"flag","j1":"bomb","a2":"lieutenant","b2":"lieutenant","c2":"major","d2":"bomb","e2":"miner","f2":"sergeant","g2":"captain","h2":"scout","i2":"bomb","j2":"miner","a3":"general","b3":"captain","c3":"sergeant","d3":"major","e3":"scout","f3":"lieutenant","g3":"miner","h3":"sergeant","i3":"scout","j3":"colonel","a4":"marshal","b4":"scout","c4":"scout","d4":"colonel","e4":"major","f4":"captain","g4":"spy","h4":"scout","i4":"sergeant","j4":"scout"}}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 5, 1, '2027-01-04 10:31:29.218+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"sergeant","c7":"captain","d7":"lieutenant","e7":"captain","f7":"scout","g7":"major","h7":"marshal","i7":"scout","j7":"lieutenant","a8":"lieutenant","b8":"general","c8":"scout","d8":"spy","e8":"colonel","f8":"captain","g8":"miner","h8":"scout","i8":"captain","j8":"sergeant","a9":"miner","b9":"sergeant","c9":"major","d9":"miner","e9":"bomb","f9":"lieutenant","g9":"scout","h9":"scout","i9":"bomb","j9":"sergeant","a10":"scout","b10":"colonel","c10":"miner","d10":"bomb","e10":"flag","f10":"bomb","g10":"miner","h10":"bomb","i10":"bomb","j10":"major"}}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 6, 1, '2027-01-04 10:31:29.218+00', '{"type":"started"}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 7, 1, '2027-01-04 10:31:29.243+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 8, 1, '2027-01-04 10:31:29.256+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 9, 1, '2027-01-04 10:31:29.266+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"captain","defender":"sergeant","outcome":"attacker_wins"}}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 10, 1, '2027-01-04 10:31:29.276+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 11, 1, '2027-01-04 10:31:29.289+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 12, 1, '2027-01-04 10:31:29.3+00', '{"type":"moved","ply":6,"from":"i6","to":"i5"}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 13, 1, '2027-01-04 10:31:29.321+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"captain","defender":"sergeant","outcome":"attacker_wins"}}'),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 14, 1, '2027-01-04 10:31:29.345+00', '{"type":"moved","ply":8,"from":"i5","to":"i4","fight":{"attacker":"lieutenant","defender":"scout","outcome":"attacker_wins"}}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 7, 1, '2027-01-04 10:31:29.368+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 8, 1, '2027-01-04 10:31:29.396+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 9, 1, '2027-01-04 10:31:29.412+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"lieutenant","outcome":"defender_wins"}}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 10, 1, '2027-01-04 10:31:29.422+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 11, 1, '2027-01-04 10:31:29.434+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 12, 1, '2027-01-04 10:31:29.445+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 13, 1, '2027-01-04 10:31:29.462+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 14, 1, '2027-01-04 10:31:29.471+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"lieutenant","defender":"colonel","outcome":"defender_wins"}}'),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 15, 1, '2027-01-04 10:31:29.476+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('ddd1c052-696d-42fd-b9df-5dbd4eec8333', 4, 1, '2027-01-04 10:31:29.511+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"scout","c7":"marshal","d7":"major","e7":"captain","f7":"captain","g7":"scout","h7":"lieutenant","i7":"captain","j7":"lieutenant","a8":"general","b8":"scout","c8":"colonel","d8":"lieutenant","e8":"lieutenant","f8":"scout","g8":"scout","h8":"scout","i8":"major","j8":"sergeant","a9":"captain","b9":"bomb","c9":"miner","d9":"miner","e9":"miner","f9":"bomb","g9":"spy","h9":"major","i9":"miner","j9":"miner","a10":"sergeant","b10":"scout","c10":"sergeant","d10":"bomb","e10":"bomb","f10":"flag","g10":"bomb","h10":"colonel","i10":"bomb","j10":"sergeant"}}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 4, 1, '2027-01-04 10:31:29.534+00', '{"type":"ready","side":"red","setup":{"a1":"flag","b1":"bomb","c1":"lieutenant","d1":"bomb","e1":"miner","f1":"miner","g1":"captain","h1":"bomb","i1":"bomb","j1":"sergeant","a2":"bomb","b2":"captain","c2":"miner","d2":"captain","e2":"miner","f2":"bomb","g2":"spy","h2":"colonel","i2":"scout","j2":"marshal","a3":"major","b3":"captain","c3":"sergeant","d3":"lieutenant","e3":"lieutenant","f3":"scout","g3":"major","h3":"colonel","i3":"scout","j3":"major","a4":"scout","b4":"scout","c4":"sergeant","d4":"general","e4":"lieutenant","f4":"scout","g4":"scout","h4":"miner","i4":"sergeant","j4":"scout"}}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 5, 1, '2027-01-04 10:31:29.539+00', '{"type":"ready","side":"blue","setup":{"a7":"sergeant","b7":"scout","c7":"lieutenant","d7":"captain","e7":"sergeant","f7":"sergeant","g7":"major","h7":"marshal","i7":"lieutenant","j7":"lieutenant","a8":"major","b8":"miner","c8":"captain","d8":"scout","e8":"captain","f8":"scout","g8":"lieutenant","h8":"bomb","i8":"miner","j8":"colonel","a9":"general","b9":"spy","c9":"colonel","d9":"major","e9":"scout","f9":"bomb","g9":"sergeant","h9":"scout","i9":"miner","j9":"scout","a10":"miner","b10":"scout","c10":"bomb","d10":"miner","e10":"bomb","f10":"flag","g10":"bomb","h10":"captain","i10":"scout","j10":"bomb"}}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 6, 1, '2027-01-04 10:31:29.539+00', '{"type":"started"}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 4, 1, '2027-01-04 10:31:29.561+00', '{"type":"ready","side":"red","setup":{"a1":"sergeant","b1":"miner","c1":"captain","d1":"lieutenant","e1":"bomb","f1":"flag","g1":"bomb","h1":"bomb","i1":"miner","j1":"miner","a2":"scout","b2":"lieutenant","c2":"scout","d2":"miner","e2":"spy","f2":"bomb","g2":"major","h2":"lieutenant","i2":"sergeant","j2":"colonel","a3":"marshal","b3":"lieutenant","c3":"scout","d3":"general","e3":"captain","f3":"bomb","g3":"scout","h3":"scout","i3":"scout","j3":"bomb","a4":"scout","b4":"major","c4":"captain","d4":"colonel","e4":"sergeant","f4":"captain","g4":"miner","h4":"major","i4":"sergeant","j4":"scout"}}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 5, 1, '2027-01-04 10:31:29.565+00', '{"type":"ready","side":"blue","setup":{"a7":"lieutenant","b7":"general","c7":"lieutenant","d7":"miner","e7":"lieutenant","f7":"sergeant","g7":"marshal","h7":"scout","i7":"sergeant","j7":"miner","a8":"captain","b8":"captain","c8":"major","d8":"scout","e8":"major","f8":"scout","g8":"miner","h8":"miner","i8":"sergeant","j8":"lieutenant","a9":"colonel","b9":"scout","c9":"bomb","d9":"captain","e9":"captain","f9":"bomb","g9":"spy","h9":"colonel","i9":"bomb","j9":"major","a10":"scout","b10":"bomb","c10":"miner","d10":"sergeant","e10":"bomb","f10":"flag","g10":"bomb","h10":"scout","i10":"scout","j10":"scout"}}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 6, 1, '2027-01-04 10:31:29.565+00', '{"type":"started"}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 7, 1, '2027-01-04 10:31:29.578+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 8, 1, '2027-01-04 10:31:29.588+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 9, 1, '2027-01-04 10:31:29.601+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"lieutenant","outcome":"defender_wins"}}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 10, 1, '2027-01-04 10:31:29.61+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 11, 1, '2027-01-04 10:31:29.619+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 12, 1, '2027-01-04 10:31:29.633+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 13, 1, '2027-01-04 10:31:29.656+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 9, 1, '2027-01-04 10:31:29.707+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"miner","outcome":"defender_wins"}}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 10, 1, '2027-01-04 10:31:29.719+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 11, 1, '2027-01-04 10:31:29.727+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 12, 1, '2027-01-04 10:31:29.738+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 13, 1, '2027-01-04 10:31:29.747+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 14, 1, '2027-01-04 10:31:29.768+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"miner","defender":"bomb","outcome":"attacker_wins"}}'),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 15, 1, '2027-01-04 10:31:29.772+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('5127de5c-9a4f-41c8-9f8f-b64debb7e0a2', 4, 1, '2027-01-04 10:31:29.816+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"scout","c7":"miner","d7":"scout","e7":"colonel","f7":"lieutenant","g7":"general","h7":"captain","i7":"marshal","j7":"colonel","a8":"bomb","b8":"scout","c8":"scout","d8":"scout","e8":"captain","f8":"captain","g8":"scout","h8":"sergeant","i8":"scout","j8":"major","a9":"sergeant","b9":"miner","c9":"lieutenant","d9":"major","e9":"spy","f9":"miner","g9":"sergeant","h9":"lieutenant","i9":"scout","j9":"bomb","a10":"sergeant","b10":"major","c10":"bomb","d10":"bomb","e10":"miner","f10":"miner","g10":"lieutenant","h10":"bomb","i10":"bomb","j10":"flag"}}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 4, 1, '2027-01-04 10:31:29.835+00', '{"type":"ready","side":"red","setup":{"a1":"miner","b1":"miner","c1":"sergeant","d1":"lieutenant","e1":"miner","f1":"lieutenant","g1":"miner","h1":"lieutenant","i1":"bomb","j1":"flag","a2":"sergeant","b2":"bomb","c2":"bomb","d2":"scout","e2":"captain","f2":"colonel","g2":"miner","h2":"scout","i2":"scout","j2":"bomb","a3":"scout","b3":"bomb","c3":"sergeant","d3":"general","e3":"scout","f3":"lieutenant","g3":"bomb","h3":"captain","i3":"scout","j3":"sergeant","a4":"major","b4":"colonel","c4":"major","d4":"scout","e4":"captain","f4":"major","g4":"spy","h4":"marshal","i4":"captain","j4":"scout"}}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 5, 1, '2027-01-04 10:31:29.84+00', '{"type":"ready","side":"blue","setup":{"a7":"sergeant","b7":"lieutenant","c7":"captain","d7":"general","e7":"major","f7":"scout","g7":"scout","h7":"scout","i7":"scout","j7":"captain","a8":"scout","b8":"scout","c8":"spy","d8":"sergeant","e8":"lieutenant","f8":"lieutenant","g8":"colonel","h8":"miner","i8":"scout","j8":"marshal","a9":"sergeant","b9":"bomb","c9":"major","d9":"bomb","e9":"miner","f9":"scout","g9":"miner","h9":"bomb","i9":"major","j9":"captain","a10":"colonel","b10":"miner","c10":"bomb","d10":"flag","e10":"bomb","f10":"miner","g10":"bomb","h10":"lieutenant","i10":"captain","j10":"sergeant"}}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 6, 1, '2027-01-04 10:31:29.84+00', '{"type":"started"}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 4, 1, '2027-01-04 10:31:29.861+00', '{"type":"ready","side":"red","setup":{"a1":"scout","b1":"miner","c1":"captain","d1":"captain","e1":"bomb","f1":"spy","g1":"scout","h1":"bomb","i1":"bomb","j1":"flag","a2":"scout","b2":"miner","c2":"bomb","d2":"lieutenant","e2":"bomb","f2":"scout","g2":"miner","h2":"colonel","i2":"miner","j2":"bomb","a3":"sergeant","b3":"captain","c3":"colonel","d3":"major","e3":"scout","f3":"sergeant","g3":"general","h3":"sergeant","i3":"scout","j3":"lieutenant","a4":"sergeant","b4":"captain","c4":"scout","d4":"miner","e4":"major","f4":"lieutenant","g4":"marshal","h4":"major","i4":"scout","j4":"lieutenant"}}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 5, 1, '2027-01-04 10:31:29.866+00', '{"type":"ready","side":"blue","setup":{"a7":"lieutenant","b7":"scout","c7":"colonel","d7":"major","e7":"sergeant","f7":"scout","g7":"marshal","h7":"miner","i7":"scout","j7":"lieutenant","a8":"major","b8":"scout","c8":"sergeant","d8":"captain","e8":"captain","f8":"scout","g8":"scout","h8":"general","i8":"lieutenant","j8":"captain","a9":"captain","b9":"scout","c9":"colonel","d9":"spy","e9":"bomb","f9":"major","g9":"miner","h9":"bomb","i9":"bomb","j9":"miner","a10":"sergeant","b10":"miner","c10":"lieutenant","d10":"bomb","e10":"flag","f10":"bomb","g10":"miner","h10":"bomb","i10":"scout","j10":"sergeant"}}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 6, 1, '2027-01-04 10:31:29.866+00', '{"type":"started"}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 7, 1, '2027-01-04 10:31:29.88+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 11, 1, '2027-01-04 10:31:29.921+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 11, 1, '2027-01-04 10:31:30.176+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 12, 1, '2027-01-04 10:31:30.185+00', '{"type":"moved","ply":6,"from":"i6","to":"i5","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 14, 1, '2027-01-04 10:31:30.211+00', '{"type":"moved","ply":8,"from":"f7","to":"f6"}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 15, 1, '2027-01-04 10:31:30.216+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('1fb7accc-7595-4ff5-a535-1c4edf5183c8', 4, 1, '2027-01-04 10:31:30.261+00', '{"type":"ready","side":"blue","setup":{"b7":"scout","c8":"marshal","i8":"general","d9":"bomb","f9":"spy","i9":"scout","d10":"flag","f10":"miner"}}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 4, 1, '2027-01-04 10:31:30.286+00', '{"type":"ready","side":"red","setup":{"d1":"flag","i1":"miner","c2":"spy","d2":"bomb","g3":"marshal","a4":"scout","d4":"general","h4":"scout"}}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 5, 1, '2027-01-04 10:31:30.293+00', '{"type":"ready","side":"blue","setup":{"e7":"scout","a8":"scout","c9":"marshal","e9":"miner","g9":"bomb","i9":"spy","g10":"flag","j10":"general"}}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 6, 1, '2027-01-04 10:31:30.293+00', '{"type":"started"}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 7, 1, '2027-01-04 10:31:30.366+00', '{"type":"moved","ply":1,"from":"a4","to":"a5"}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 9, 1, '2027-01-04 10:31:30.388+00', '{"type":"moved","ply":3,"from":"a5","to":"a6"}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 10, 1, '2027-01-04 10:31:30.399+00', '{"type":"moved","ply":4,"from":"e6","to":"e5"}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 11, 1, '2027-01-04 10:31:30.412+00', '{"type":"moved","ply":5,"from":"a6","to":"a7"}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 12, 1, '2027-01-04 10:31:30.42+00', '{"type":"moved","ply":6,"from":"e5","to":"e4"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 9, 1, '2027-01-04 10:31:30.477+00', '{"type":"moved","ply":3,"from":"f5","to":"f6"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 10, 1, '2027-01-04 10:31:30.493+00', '{"type":"moved","ply":4,"from":"e6","to":"e5"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 13, 1, '2027-01-04 10:31:30.534+00', '{"type":"moved","ply":7,"from":"f7","to":"f8"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 14, 1, '2027-01-04 10:31:30.544+00', '{"type":"moved","ply":8,"from":"e4","to":"e3"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 15, 1, '2027-01-04 10:31:30.549+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('1be4738b-46f1-4f89-bc03-3ce58690dbb7', 4, 1, '2027-01-04 10:31:30.582+00', '{"type":"ready","side":"blue","setup":{"b7":"scout","c8":"marshal","h8":"spy","a9":"scout","c9":"general","h9":"bomb","c10":"miner","g10":"bomb","h10":"flag","j10":"miner"}}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 4, 1, '2027-01-04 10:31:30.603+00', '{"type":"ready","side":"red","setup":{"c1":"bomb","d1":"flag","i1":"scout","d2":"bomb","e2":"miner","h3":"spy","i3":"general","d4":"marshal","f4":"scout","g4":"miner"}}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 5, 1, '2027-01-04 10:31:30.607+00', '{"type":"ready","side":"blue","setup":{"b7":"scout","f7":"scout","g7":"spy","e8":"general","c9":"bomb","g9":"marshal","b10":"bomb","c10":"flag","i10":"miner","j10":"miner"}}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 6, 1, '2027-01-04 10:31:30.607+00', '{"type":"started"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 4, 1, '2027-01-04 10:31:30.628+00', '{"type":"ready","side":"red","setup":{"d1":"miner","f1":"bomb","g1":"flag","d2":"scout","e2":"general","g2":"bomb","j2":"marshal","c3":"spy","h3":"miner","j4":"scout"}}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 9, 1, '2027-01-04 10:31:29.902+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"captain","outcome":"defender_wins"}}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 10, 1, '2027-01-04 10:31:29.912+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 12, 1, '2027-01-04 10:31:29.932+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 13, 1, '2027-01-04 10:31:29.955+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 14, 1, '2027-01-04 10:31:29.974+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"captain","defender":"sergeant","outcome":"attacker_wins"}}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 7, 1, '2027-01-04 10:31:30.048+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 8, 1, '2027-01-04 10:31:30.136+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 9, 1, '2027-01-04 10:31:30.154+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"lieutenant","defender":"lieutenant","outcome":"both_lose"}}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 10, 1, '2027-01-04 10:31:30.166+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 13, 1, '2027-01-04 10:31:30.198+00', '{"type":"moved","ply":7,"from":"f4","to":"f5"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 4, 1, '2027-01-04 10:31:30.326+00', '{"type":"ready","side":"red","setup":{"d1":"flag","b2":"scout","d2":"bomb","i2":"miner","j3":"spy","d4":"marshal","f4":"scout","g4":"general"}}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 5, 1, '2027-01-04 10:31:30.349+00', '{"type":"ready","side":"blue","setup":{"c7":"scout","e7":"scout","c8":"marshal","e8":"general","g8":"spy","f9":"bomb","f10":"flag","h10":"miner"}}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 6, 1, '2027-01-04 10:31:30.349+00', '{"type":"started"}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 8, 1, '2027-01-04 10:31:30.376+00', '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 13, 1, '2027-01-04 10:31:30.441+00', '{"type":"moved","ply":7,"from":"a7","to":"a8","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 14, 1, '2027-01-04 10:31:30.452+00', '{"type":"moved","ply":8,"from":"e4","to":"e3"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 7, 1, '2027-01-04 10:31:30.459+00', '{"type":"moved","ply":1,"from":"f4","to":"f5"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 8, 1, '2027-01-04 10:31:30.466+00', '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 11, 1, '2027-01-04 10:31:30.503+00', '{"type":"moved","ply":5,"from":"f6","to":"f7"}'),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 12, 1, '2027-01-04 10:31:30.517+00', '{"type":"moved","ply":6,"from":"e5","to":"e4"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 5, 1, '2027-01-04 10:31:30.635+00', '{"type":"ready","side":"blue","setup":{"a7":"miner","d7":"marshal","e7":"scout","h7":"scout","c8":"general","g8":"spy","b9":"miner","h9":"bomb","g10":"bomb","h10":"flag"}}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 6, 1, '2027-01-04 10:31:30.635+00', '{"type":"started"}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 7, 1, '2027-01-04 10:31:30.65+00', '{"type":"moved","ply":1,"from":"f4","to":"f5"}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 8, 1, '2027-01-04 10:31:30.66+00', '{"type":"moved","ply":2,"from":"f7","to":"f6"}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 9, 1, '2027-01-04 10:31:30.668+00', '{"type":"moved","ply":3,"from":"f5","to":"f6","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 10, 1, '2027-01-04 10:31:30.676+00', '{"type":"moved","ply":4,"from":"b7","to":"b6"}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 11, 1, '2027-01-04 10:31:30.684+00', '{"type":"moved","ply":5,"from":"g4","to":"h4"}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 12, 1, '2027-01-04 10:31:30.691+00', '{"type":"moved","ply":6,"from":"b6","to":"b5"}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 13, 1, '2027-01-04 10:31:30.701+00', '{"type":"moved","ply":7,"from":"h4","to":"i4"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 7, 1, '2027-01-04 10:31:30.718+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 8, 1, '2027-01-04 10:31:30.727+00', '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 9, 1, '2027-01-04 10:31:30.733+00', '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 10, 1, '2027-01-04 10:31:30.748+00', '{"type":"moved","ply":4,"from":"e6","to":"e5"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 11, 1, '2027-01-04 10:31:30.759+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 12, 1, '2027-01-04 10:31:30.782+00', '{"type":"moved","ply":6,"from":"e5","to":"e4"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 13, 1, '2027-01-04 10:31:30.79+00', '{"type":"moved","ply":7,"from":"j7","to":"j8"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 15, 1, '2027-01-04 10:31:30.809+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 5, 1, '2027-01-04 10:31:30.915+00', '{"type":"ready","side":"blue","setup":{"b7":"lieutenant","c7":"scout","g7":"major","h7":"scout","i7":"sergeant","c8":"marshal","e8":"general","f8":"scout","g8":"spy","j8":"scout","a9":"sergeant","e9":"colonel","f9":"bomb","g9":"captain","h9":"miner","j9":"lieutenant","b10":"miner","e10":"bomb","f10":"flag","j10":"captain"}}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 6, 1, '2027-01-04 10:31:30.915+00', '{"type":"started"}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 7, 1, '2027-01-04 10:31:30.934+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 14, 1, '2027-01-04 10:31:30.708+00', '{"type":"moved","ply":8,"from":"b5","to":"b4"}'),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 14, 1, '2027-01-04 10:31:30.804+00', '{"type":"moved","ply":8,"from":"e4","to":"e3"}'),
	('a5c64dbe-5d92-4bed-aaaa-e253ad36ebde', 4, 1, '2027-01-04 10:31:30.848+00', '{"type":"ready","side":"blue","setup":{"b7":"major","c7":"lieutenant","d7":"spy","e7":"scout","h7":"general","j7":"sergeant","c8":"colonel","i8":"captain","a9":"scout","d9":"bomb","f9":"captain","g9":"scout","h9":"marshal","a10":"miner","c10":"bomb","d10":"flag","e10":"scout","h10":"sergeant","i10":"miner","j10":"lieutenant"}}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 4, 1, '2027-01-04 10:31:30.878+00', '{"type":"ready","side":"red","setup":{"b1":"miner","c1":"lieutenant","f1":"bomb","g1":"flag","b2":"scout","c2":"miner","g2":"bomb","j2":"captain","a3":"general","c3":"spy","f3":"colonel","g3":"scout","h3":"marshal","i3":"sergeant","j3":"captain","a4":"scout","b4":"major","g4":"sergeant","h4":"lieutenant","j4":"scout"}}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 5, 1, '2027-01-04 10:31:30.885+00', '{"type":"ready","side":"blue","setup":{"b7":"sergeant","d7":"scout","e7":"sergeant","g7":"marshal","h7":"lieutenant","i7":"captain","a8":"lieutenant","f8":"general","g8":"spy","h8":"major","j8":"scout","c9":"colonel","e9":"bomb","g9":"scout","j9":"captain","a10":"miner","d10":"bomb","e10":"flag","f10":"miner","j10":"scout"}}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 6, 1, '2027-01-04 10:31:30.885+00', '{"type":"started"}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 4, 1, '2027-01-04 10:31:30.906+00', '{"type":"ready","side":"red","setup":{"a1":"captain","f1":"bomb","g1":"flag","j1":"sergeant","b2":"lieutenant","c2":"captain","d2":"colonel","g2":"bomb","j2":"miner","a3":"lieutenant","b3":"sergeant","c3":"general","g3":"miner","h3":"spy","a4":"scout","e4":"scout","f4":"scout","g4":"major","i4":"scout","j4":"marshal"}}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 8, 1, '2027-01-04 10:31:30.944+00', '{"type":"moved","ply":2,"from":"i7","to":"i6"}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 9, 1, '2027-01-04 10:31:30.953+00', '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 10, 1, '2027-01-04 10:31:30.962+00', '{"type":"moved","ply":4,"from":"i6","to":"i5"}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 11, 1, '2027-01-04 10:31:30.97+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 12, 1, '2027-01-04 10:31:30.98+00', '{"type":"moved","ply":6,"from":"i5","to":"i4"}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 13, 1, '2027-01-04 10:31:30.991+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"scout","defender":"scout","outcome":"attacker_wins"}}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 14, 1, '2027-01-04 10:31:30.999+00', '{"type":"moved","ply":8,"from":"i4","to":"i3","fight":{"attacker":"captain","defender":"sergeant","outcome":"attacker_wins"}}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 7, 1, '2027-01-04 10:31:31.007+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 8, 1, '2027-01-04 10:31:31.02+00', '{"type":"moved","ply":2,"from":"i7","to":"i6"}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 9, 1, '2027-01-04 10:31:31.037+00', '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 12, 1, '2027-01-04 10:31:31.375+00', '{"type":"moved","ply":6,"from":"i6","to":"i5"}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 13, 1, '2027-01-04 10:31:31.383+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"scout","defender":"general","outcome":"defender_wins"}}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 14, 1, '2027-01-04 10:31:31.408+00', '{"type":"moved","ply":8,"from":"i5","to":"i4","fight":{"attacker":"scout","defender":"captain","outcome":"defender_wins"}}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 15, 1, '2027-01-04 10:31:31.417+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('87125544-ca91-4845-b411-e9734216b4e0', 4, 1, '2027-01-04 10:31:31.501+00', '{"type":"ready","side":"red","setup":{"d1":"bomb","e1":"flag","e2":"bomb","g2":"spy","j2":"miner","a3":"marshal","d3":"general","h3":"miner","j3":"scout","j4":"scout"}}'),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 9, 1, '2027-01-04 10:31:31.624+00', '{"type":"draw_offered","side":"blue"}'),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 10, 1, '2027-01-04 10:31:31.626+00', '{"type":"finished","result":{"winner":null,"reason":"agreed_draw"},"by":"red"}'),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', 4, 1, '2027-01-04 10:31:31.664+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', 5, 1, '2027-01-04 10:31:31.67+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', 6, 1, '2027-01-04 10:31:31.67+00', '{"type":"started"}'),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', 7, 1, '2027-01-04 10:31:31.769+00', '{"type":"moved","ply":1,"from":"a1","to":"a2","clock":{"red_ms":604901,"blue_ms":600000}}'),
	('82b21c6b-a834-4459-b01f-106fe64c151f', 7, 1, '2027-01-04 10:31:31.772+00', '{"type":"draw_offered","side":"blue"}'),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', 9, 1, '2027-01-04 10:32:32.156+00', '{"type":"clock_adjusted","given_back_ms":60252,"until":"2027-01-04T10:32:31.937Z","clock":{"red_ms":5997455,"blue_ms":6000000}}'),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', 8, 1, '2027-01-04 10:32:32.156+00', '{"type":"clock_adjusted","given_back_ms":60168,"until":"2027-01-04T10:32:31.937Z","clock":{"red_ms":604901,"blue_ms":599781}}'),
	('82b21c6b-a834-4459-b01f-106fe64c151f', 8, 1, '2027-01-04 10:32:32.156+00', '{"type":"clock_adjusted","given_back_ms":60232,"until":"2027-01-04T10:32:31.937Z","clock":{"red_ms":86399781,"blue_ms":86400000}}'),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', 9, 1, '2027-01-04 10:47:32.363+00', '{"type":"finished","result":{"winner":"red","reason":"timeout"},"by":null}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 1, 1, '2027-01-04 10:31:30.853+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"marshal":1,"general":1,"colonel":1,"major":1,"captain":2,"lieutenant":2,"sergeant":2,"miner":2,"scout":4,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('a66749dd-240b-46c2-b195-102b35facd12', 2, 1, '2027-01-04 10:31:30.853+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('77f62001-c1ee-44d5-8db3-29e6314c338c', 1, 1, '2027-01-04 10:31:31.097+00', '{"type":"created","ruleset":"ucc","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":1000},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('77f62001-c1ee-44d5-8db3-29e6314c338c', 2, 1, '2027-01-04 10:31:31.097+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('e746e020-4b29-476b-8af6-86a1cec58e10', 1, 1, '2027-01-04 10:31:31.111+00', '{"type":"created","ruleset":"ucc","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":1000},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('e746e020-4b29-476b-8af6-86a1cec58e10', 2, 1, '2027-01-04 10:31:31.111+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('e746e020-4b29-476b-8af6-86a1cec58e10', 3, 1, '2027-01-04 10:31:31.131+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 1, 1, '2027-01-04 10:31:31.151+00', '{"type":"created","ruleset":"ucc","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":1000},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 2, 1, '2027-01-04 10:31:31.151+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 3, 1, '2027-01-04 10:31:31.165+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 1, 1, '2027-01-04 10:31:31.548+00', '{"type":"created","ruleset":"free","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":5,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":{"import":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 2, 1, '2027-01-04 10:31:31.548+00', '{"type":"joined","side":"red","player":{"imported":"ada"}}'),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 3, 1, '2027-01-04 10:31:31.548+00', '{"type":"joined","side":"blue","player":{"imported":"bob"}}'),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 4, 1, '2027-01-04 10:31:31.548+00', '{"type":"ready","side":"red","setup":{"a1":"flag","a2":"bomb","e3":"spy","f3":"miner","a4":"scout","b4":"scout","e4":"marshal","f4":"general"}}'),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 5, 1, '2027-01-04 10:31:31.548+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","e7":"general","f7":"marshal","i7":"miner","j7":"scout","f8":"spy","b9":"flag","c9":"bomb"}}'),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 6, 1, '2027-01-04 10:31:31.548+00', '{"type":"started"}'),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 7, 1, NULL, '{"type":"moved","ply":1,"from":"a4","to":"a7","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 8, 1, NULL, '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 9, 1, NULL, '{"type":"moved","ply":3,"from":"b4","to":"b9","fight":{"attacker":"scout","defender":"flag","outcome":"attacker_wins"}}'),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 10, 1, '2027-01-04 10:31:31.548+00', '{"type":"finished","result":{"winner":"red","reason":"flag_captured"},"by":null}'),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 1, 1, '2027-01-04 10:31:31.582+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 2, 1, '2027-01-04 10:31:31.582+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 3, 1, '2027-01-04 10:31:31.594+00', '{"type":"joined","side":"blue","player":{"account":"6fb68f34-f3f6-447d-be1c-408509f84da9"}}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 1, 1, '2027-01-04 10:31:30.893+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"marshal":1,"general":1,"colonel":1,"major":1,"captain":2,"lieutenant":2,"sergeant":2,"miner":2,"scout":4,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 2, 1, '2027-01-04 10:31:30.893+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 3, 1, '2027-01-04 10:31:30.902+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 1, 1, '2027-01-04 10:31:31.183+00', '{"type":"created","ruleset":"ucc","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":1000},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 2, 1, '2027-01-04 10:31:31.183+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 3, 1, '2027-01-04 10:31:31.192+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('f1231930-4bc3-48a8-a5f7-b63f1d39cb1e', 1, 1, '2027-01-04 10:31:31.437+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"private","rated":false,"clock":null,"invited":"7df35f49-3807-4200-8d03-59c628d5a3da","origin":"created"}'),
	('f1231930-4bc3-48a8-a5f7-b63f1d39cb1e', 2, 1, '2027-01-04 10:31:31.437+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('9d1eeb10-b1f4-466c-888c-ac665d298975', 1, 1, '2027-01-04 10:31:31.445+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":"2974549a-643f-4986-979d-27abc80e6938","origin":"created"}'),
	('9d1eeb10-b1f4-466c-888c-ac665d298975', 2, 1, '2027-01-04 10:31:31.445+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('9d1eeb10-b1f4-466c-888c-ac665d298975', 3, 1, '2027-01-04 10:31:31.445+00', '{"type":"joined","side":"blue","player":{"account":"2974549a-643f-4986-979d-27abc80e6938"}}'),
	('9d1eeb10-b1f4-466c-888c-ac665d298975', 4, 1, '2027-01-04 10:31:31.445+00', '{"type":"ready","side":"blue","setup":{"f7":"marshal","j7":"scout","f8":"spy","f9":"general","h9":"miner","f10":"scout","g10":"flag","h10":"bomb","i10":"miner","j10":"bomb"}}'),
	('8ffe22c1-f4d4-48d4-be1a-bc3ab2a2403b', 1, 1, '2027-01-04 10:31:31.452+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('8ffe22c1-f4d4-48d4-be1a-bc3ab2a2403b', 2, 1, '2027-01-04 10:31:31.452+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('8ffe22c1-f4d4-48d4-be1a-bc3ab2a2403b', 3, 1, '2027-01-04 10:31:31.465+00', '{"type":"joined","side":"blue","player":{"account":"6fb68f34-f3f6-447d-be1c-408509f84da9"}}'),
	('8ffe22c1-f4d4-48d4-be1a-bc3ab2a2403b', 4, 1, '2027-01-04 10:31:31.472+00', '{"type":"finished","result":{"winner":null,"reason":"aborted"},"by":"blue"}'),
	('87125544-ca91-4845-b411-e9734216b4e0', 1, 1, '2027-01-04 10:31:31.481+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":true,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created"}'),
	('87125544-ca91-4845-b411-e9734216b4e0', 2, 1, '2027-01-04 10:31:31.481+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('87125544-ca91-4845-b411-e9734216b4e0', 3, 1, '2027-01-04 10:31:31.49+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 1, 1, '2027-01-04 10:31:31.568+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":5,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":{"import":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 2, 1, '2027-01-04 10:31:31.568+00', '{"type":"joined","side":"red","player":{"imported":"ada"}}'),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 3, 1, '2027-01-04 10:31:31.568+00', '{"type":"joined","side":"blue","player":{"imported":"bob"}}'),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 4, 1, '2027-01-04 10:31:31.568+00', '{"type":"ready","side":"red","setup":{"a1":"flag","a2":"bomb","e3":"spy","f3":"miner","a4":"scout","b4":"scout","e4":"marshal","f4":"general"}}'),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 5, 1, '2027-01-04 10:31:31.568+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","e7":"general","f7":"marshal","i7":"miner","j7":"scout","f8":"spy","b9":"flag","c9":"bomb"}}'),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 6, 1, '2027-01-04 10:31:31.568+00', '{"type":"started"}'),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 7, 1, NULL, '{"type":"moved","ply":1,"from":"a4","to":"a7","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 8, 1, NULL, '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 9, 1, NULL, '{"type":"moved","ply":3,"from":"b4","to":"b9","fight":{"attacker":"scout","defender":"flag","outcome":"attacker_wins"}}'),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 10, 1, '2027-01-04 10:31:31.568+00', '{"type":"finished","result":{"winner":"red","reason":"flag_captured"},"by":null}'),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', 1, 1, '2027-01-04 10:31:31.632+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":{"initial_s":600,"increment_s":5,"per_move_s":null},"invited":null,"origin":"created"}'),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', 2, 1, '2027-01-04 10:31:31.632+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', 3, 1, '2027-01-04 10:31:31.641+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('82b21c6b-a834-4459-b01f-106fe64c151f', 1, 1, '2027-01-04 10:31:31.674+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":{"initial_s":null,"increment_s":null,"per_move_s":86400},"invited":null,"origin":"created"}'),
	('82b21c6b-a834-4459-b01f-106fe64c151f', 2, 1, '2027-01-04 10:31:31.674+00', '{"type":"joined","side":"red","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('82b21c6b-a834-4459-b01f-106fe64c151f', 3, 1, '2027-01-04 10:31:31.686+00', '{"type":"joined","side":"blue","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('7a41271b-1ca5-44fd-bb30-1d366b45dfae', 1, 1, '2027-01-04 10:31:31.719+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"pairing"}'),
	('7a41271b-1ca5-44fd-bb30-1d366b45dfae', 2, 1, '2027-01-04 10:31:31.719+00', '{"type":"joined","side":"red","player":{"account":"7df35f49-3807-4200-8d03-59c628d5a3da"}}'),
	('7a41271b-1ca5-44fd-bb30-1d366b45dfae', 3, 1, '2027-01-04 10:31:31.75+00', '{"type":"joined","side":"blue","player":{"account":"9df07bcd-0c1d-46a6-9362-091d3aa182bb"}}'),
	('7a41271b-1ca5-44fd-bb30-1d366b45dfae', 4, 1, '2027-01-04 10:31:31.76+00', '{"type":"ready","side":"red","setup":{"i1":"bomb","j1":"flag","d2":"miner","e2":"marshal","g2":"miner","j2":"bomb","d3":"spy","f3":"scout","c4":"general","i4":"scout"}}'),
	('7a41271b-1ca5-44fd-bb30-1d366b45dfae', 5, 1, '2027-01-04 10:31:31.766+00', '{"type":"ready","side":"blue","setup":{"c7":"miner","g7":"marshal","j7":"scout","e8":"scout","f8":"general","g8":"spy","c9":"miner","f9":"bomb","e10":"bomb","f10":"flag"}}'),
	('7a41271b-1ca5-44fd-bb30-1d366b45dfae', 6, 1, '2027-01-04 10:31:31.766+00', '{"type":"started"}'),
	('7a41271b-1ca5-44fd-bb30-1d366b45dfae', 7, 1, '2027-01-04 10:47:32.414+00', '{"type":"finished","result":{"winner":"blue","reason":"abandoned"},"by":"blue"}');
INSERT INTO public.forgotten_ratings VALUES
	('799d634e-b85c-488a-9a59-cd6f4b42e991', 7);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', 3, 'duel', 'public', false, NULL, NULL, 9, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 2, NULL, 6000000, 6000000, '2027-01-04 12:12:29.611+00', NULL, NULL, NULL, '2027-01-04 12:12:29.611+00', 0, NULL, NULL, NULL, NULL, NULL, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, true, false, '2027-01-04 10:31:25.284+00', NULL, 'playing', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', 1, 'lightning', 'public', false, NULL, NULL, 14, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 7, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 10:31:25.239+00', NULL, 0, NULL, NULL, NULL, NULL, 1, NULL, false, false, false, '2027-01-04 10:31:25.141+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('a269fd21-a75a-4555-b334-27a54485c3e0', 2, 'lightning', 'public', false, NULL, NULL, 2, 'waiting', NULL, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:25.259+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:25.259+00', '41d8bbe7-769c-4f2d-bfb3-e000730aa816', 'reserved', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('4266e78d-4159-49c1-9ec0-bea4f14149e5', 4, 'duel', 'public', false, NULL, NULL, 4, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'b57893fa-93af-468e-a9e2-0b77e3187250', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:25.364+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:25.364+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', 5, 'classic', 'public', true, 'Åse', 'Bo', 19, 'finished', NULL, NULL, true, true, 12, NULL, NULL, NULL, NULL, NULL, 'move_limit', '2027-01-04 10:31:25.408+00', NULL, 0, NULL, NULL, NULL, NULL, 2, NULL, false, false, false, '2027-01-04 10:31:25.408+00', NULL, 'imported', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, 'club/final.json', false, NULL),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', 6, 'classic', 'public', false, NULL, NULL, 13, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:26.544+00', 0, NULL, NULL, NULL, NULL, NULL, '7df35f49-3807-4200-8d03-59c628d5a3da', false, false, false, '2027-01-04 10:31:26.544+00', NULL, 'playing', '2027-01-11 10:31:26.6+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 9, 'barrage', 'public', false, NULL, NULL, 9, 'finished', '6105f049-364b-430a-bc48-50f17880953c', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', true, true, 2, NULL, 5999984, 5999988, NULL, NULL, 'adjudicated', '2027-01-04 10:31:27.094+00', NULL, 0, NULL, NULL, NULL, NULL, 5, NULL, false, false, false, '2027-01-04 10:31:27.042+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, '0271e47b-c06b-4c6c-b727-b43a88652163', true, NULL, false, NULL),
	('51df0d06-f8e9-4378-90ce-1f7044f3b179', 7, 'barrage', 'public', false, NULL, NULL, 7, 'finished', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', '6105f049-364b-430a-bc48-50f17880953c', true, true, 0, NULL, 5999991, 6000000, NULL, 'red', 'resigned', '2027-01-04 10:31:26.819+00', NULL, 0, NULL, NULL, NULL, NULL, 3, NULL, false, false, false, '2027-01-04 10:31:26.787+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, 'ab2a982b-2ee7-4b23-8418-c40013467822', true, NULL, false, NULL),
	('03bbbc04-d8a9-4e1d-888f-513d0707be59', 8, 'barrage', 'public', false, NULL, NULL, 7, 'finished', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', true, true, 0, NULL, 5999996, 6000000, NULL, 'red', 'resigned', '2027-01-04 10:31:26.994+00', NULL, 0, NULL, NULL, NULL, NULL, 4, NULL, false, false, false, '2027-01-04 10:31:26.965+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, '0271e47b-c06b-4c6c-b727-b43a88652163', true, NULL, false, NULL),
	('1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', 10, 'barrage', 'public', false, NULL, NULL, 7, 'finished', '799d634e-b85c-488a-9a59-cd6f4b42e991', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, true, 0, NULL, 5999990, 6000000, NULL, 'red', 'resigned', '2027-01-04 10:31:27.284+00', NULL, 0, NULL, NULL, NULL, NULL, 6, NULL, false, false, true, '2027-01-04 10:31:27.228+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, -162, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', 11, 'duel', 'public', false, NULL, NULL, 13, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 6, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 10:31:28.174+00', NULL, 0, NULL, NULL, NULL, NULL, 8, NULL, false, false, false, '2027-01-04 10:31:27.984+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, true, NULL),
	('ad86941c-7208-4bc2-aeb4-b0900e468e33', 12, 'classic', 'public', false, NULL, NULL, 2, 'waiting', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:29+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:29+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('152cf596-09a1-4363-918d-f2c426ae673b', 13, 'classic', 'public', false, NULL, NULL, 4, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:29.027+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:29.027+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', 23, 'tournament', 'public', false, NULL, NULL, 15, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 10:31:30.216+00', NULL, 0, NULL, NULL, NULL, NULL, 11, NULL, false, false, false, '2027-01-04 10:31:29.845+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('727234f9-0268-4317-8451-82bcfaf462ea', 28, 'duel', 'public', false, NULL, NULL, 2, 'waiting', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:30.555+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:30.555+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('e681f052-39ce-48b9-8c90-a9e83d614717', 14, 'classic', 'public', false, NULL, NULL, 14, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:29.117+00', 0, NULL, NULL, NULL, NULL, NULL, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, false, false, '2027-01-04 10:31:29.117+00', NULL, 'playing', '2027-01-11 10:31:29.345+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('33ef262f-72ec-4c80-bb32-8ebad3af46ea', 20, 'tournament', 'public', false, NULL, NULL, 2, 'waiting', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:29.778+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:29.778+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('5127de5c-9a4f-41c8-9f8f-b64debb7e0a2', 21, 'tournament', 'public', false, NULL, NULL, 4, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:29.791+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:29.791+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('1be4738b-46f1-4f89-bc03-3ce58690dbb7', 29, 'duel', 'public', false, NULL, NULL, 4, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:30.563+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:30.563+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', 22, 'tournament', 'public', false, NULL, NULL, 14, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:29.821+00', 0, NULL, NULL, NULL, NULL, NULL, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, false, false, '2027-01-04 10:31:29.821+00', NULL, 'playing', '2027-01-11 10:31:29.974+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('a5c64dbe-5d92-4bed-aaaa-e253ad36ebde', 33, 'lightning', 'public', false, NULL, NULL, 4, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:30.824+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:30.824+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', 30, 'duel', 'public', false, NULL, NULL, 14, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:30.587+00', 0, NULL, NULL, NULL, NULL, NULL, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, false, false, '2027-01-04 10:31:30.587+00', NULL, 'playing', '2027-01-11 10:31:30.708+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('96600be5-396f-4ad8-97f4-095c1fa84ea0', 32, 'lightning', 'public', false, NULL, NULL, 2, 'waiting', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:30.817+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:30.817+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('a66749dd-240b-46c2-b195-102b35facd12', 34, 'lightning', 'public', false, NULL, NULL, 14, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:30.853+00', 0, NULL, NULL, NULL, NULL, NULL, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, false, false, '2027-01-04 10:31:30.853+00', NULL, 'playing', '2027-01-11 10:31:30.999+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', 26, 'barrage', 'public', false, NULL, NULL, 14, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:30.266+00', 0, NULL, NULL, NULL, NULL, NULL, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, false, false, '2027-01-04 10:31:30.266+00', NULL, 'playing', '2027-01-11 10:31:30.452+00', NULL, 1338, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('1fb7accc-7595-4ff5-a535-1c4edf5183c8', 25, 'barrage', 'public', false, NULL, NULL, 4, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:30.235+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:30.235+00', NULL, 'setup', NULL, NULL, 1338, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', 35, 'lightning', 'public', false, NULL, NULL, 15, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 10:31:31.09+00', NULL, 0, NULL, NULL, NULL, NULL, 14, NULL, false, false, false, '2027-01-04 10:31:30.893+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', 18, 'animals', 'public', false, NULL, NULL, 14, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:29.522+00', 0, NULL, NULL, NULL, NULL, NULL, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, false, false, '2027-01-04 10:31:29.522+00', NULL, 'playing', '2027-01-11 10:31:29.678+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', 15, 'classic', 'public', false, NULL, NULL, 15, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 10:31:29.476+00', NULL, 0, NULL, NULL, NULL, NULL, 9, NULL, false, false, false, '2027-01-04 10:31:29.173+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('a8b2c9f6-60cc-4c1a-8757-0095729060b2', 16, 'animals', 'public', false, NULL, NULL, 2, 'waiting', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:29.484+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:29.484+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('ddd1c052-696d-42fd-b9df-5dbd4eec8333', 17, 'animals', 'public', false, NULL, NULL, 4, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:29.492+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:29.492+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('3d67856b-2036-4252-bc37-0c23fb13df66', 31, 'duel', 'public', false, NULL, NULL, 15, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 10:31:30.809+00', NULL, 0, NULL, NULL, NULL, NULL, 13, NULL, false, false, false, '2027-01-04 10:31:30.613+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', 19, 'animals', 'public', false, NULL, NULL, 15, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 10:31:29.772+00', NULL, 0, NULL, NULL, NULL, NULL, 10, NULL, false, false, false, '2027-01-04 10:31:29.548+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('7a6ea527-2eb4-4c3e-9a6c-da08a27bdf09', 24, 'barrage', 'public', false, NULL, NULL, 2, 'waiting', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:30.228+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:30.228+00', NULL, 'open', NULL, NULL, 1338, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', 27, 'barrage', 'public', false, NULL, NULL, 15, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 10:31:30.549+00', NULL, 0, NULL, NULL, NULL, NULL, 12, NULL, false, false, false, '2027-01-04 10:31:30.303+00', NULL, 'ended', NULL, NULL, 1338, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', 39, 'ucc', 'public', false, NULL, NULL, 15, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 10:31:31.417+00', NULL, 0, NULL, NULL, NULL, NULL, 15, NULL, false, false, false, '2027-01-04 10:31:31.183+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('77f62001-c1ee-44d5-8db3-29e6314c338c', 36, 'ucc', 'public', false, NULL, NULL, 2, 'waiting', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:31.097+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:31.097+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', 46, 'classic', 'public', false, NULL, NULL, 10, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '6fb68f34-f3f6-447d-be1c-408509f84da9', true, true, 0, NULL, NULL, NULL, NULL, NULL, 'agreed_draw', '2027-01-04 10:31:31.626+00', NULL, 0, NULL, NULL, NULL, NULL, 20, NULL, false, false, false, '2027-01-04 10:31:31.582+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('e746e020-4b29-476b-8af6-86a1cec58e10', 37, 'ucc', 'public', false, NULL, NULL, 4, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:31.111+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:31.111+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', 38, 'ucc', 'public', false, NULL, NULL, 14, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:31.151+00', 0, NULL, NULL, NULL, NULL, NULL, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, false, false, '2027-01-04 10:31:31.151+00', NULL, 'playing', '2027-01-11 10:31:31.308+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', 44, 'free', 'unlisted', true, 'ada', 'bob', 10, 'finished', NULL, NULL, true, true, 3, NULL, NULL, NULL, NULL, 'red', 'flag_captured', '2027-01-04 10:31:31.548+00', NULL, 0, NULL, NULL, NULL, NULL, 18, NULL, false, false, false, '2027-01-04 10:31:31.548+00', NULL, 'imported', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('f1231930-4bc3-48a8-a5f7-b63f1d39cb1e', 40, 'classic', 'private', false, NULL, NULL, 2, 'waiting', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:31.437+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:31.437+00', NULL, 'reserved', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('9d1eeb10-b1f4-466c-888c-ac665d298975', 41, 'duel', 'public', false, NULL, NULL, 4, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '2974549a-643f-4986-979d-27abc80e6938', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 10:31:31.445+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 10:31:31.445+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('8ffe22c1-f4d4-48d4-be1a-bc3ab2a2403b', 42, 'classic', 'unlisted', false, NULL, NULL, 4, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '6fb68f34-f3f6-447d-be1c-408509f84da9', false, false, 0, NULL, NULL, NULL, NULL, NULL, 'aborted', '2027-01-04 10:31:31.472+00', NULL, 0, NULL, NULL, NULL, NULL, 16, NULL, false, false, false, '2027-01-04 10:31:31.452+00', NULL, 'aborted', NULL, 'blue', 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('87125544-ca91-4845-b411-e9734216b4e0', 43, 'duel', 'public', false, NULL, NULL, 7, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 0, NULL, 5999994, 6000000, NULL, 'red', 'resigned', '2027-01-04 10:31:31.511+00', NULL, 0, NULL, NULL, NULL, NULL, 17, NULL, false, false, true, '2027-01-04 10:31:31.481+00', NULL, 'ended', NULL, NULL, 1500, true, 162, 1500, true, -162, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', 45, 'barrage', 'unlisted', true, 'ada', 'bob', 10, 'finished', NULL, NULL, true, true, 3, NULL, NULL, NULL, NULL, 'red', 'flag_captured', '2027-01-04 10:31:31.568+00', NULL, 0, NULL, NULL, NULL, NULL, 19, NULL, false, false, false, '2027-01-04 10:31:31.568+00', NULL, 'imported', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('82b21c6b-a834-4459-b01f-106fe64c151f', 48, 'classic', 'public', false, NULL, NULL, 8, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 0, 'blue', 86400000, 86400000, '2027-01-05 10:32:31.937+00', NULL, NULL, NULL, '2027-01-05 10:31:31.686+00', 0, NULL, NULL, NULL, NULL, NULL, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, true, false, '2027-01-04 10:31:31.674+00', NULL, 'playing', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', 47, 'classic', 'public', false, NULL, NULL, 9, 'finished', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '7df35f49-3807-4200-8d03-59c628d5a3da', true, true, 1, NULL, 604901, 0, NULL, 'red', 'timeout', '2027-01-04 10:47:32.363+00', NULL, 0, NULL, NULL, NULL, NULL, 22, NULL, false, false, false, '2027-01-04 10:31:31.632+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('7a41271b-1ca5-44fd-bb30-1d366b45dfae', 49, 'duel', 'public', false, NULL, NULL, 7, 'finished', '7df35f49-3807-4200-8d03-59c628d5a3da', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, true, 0, NULL, NULL, NULL, NULL, 'blue', 'abandoned', '2027-01-04 10:47:32.414+00', NULL, 0, NULL, NULL, '["duel",null,false]', '2027-01-04 10:31:31.744+00', 23, NULL, false, false, false, '2027-01-04 10:31:31.719+00', NULL, 'ended', NULL, NULL, 1338, true, NULL, 1662, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL);
INSERT INTO public.heartbeat VALUES
	(true, '2027-01-04 10:47:32.465+00', NULL, NULL);
INSERT INTO public.import_totals VALUES
	('9df07bcd-0c1d-46a6-9362-091d3aa182bb', 200);
INSERT INTO public.installation VALUES
	(true, NULL, 0, 'b3a2dca6-31b7-40a9-9607-18d333d05f57', '\x308187020100301306072a8648ce3d020106082a8648ce3d030107046d306b02010104209000d8dd9bab6c9cfaeb7df138d00353300458a727111360c81177c585b5f7dfa144034200045d22f3c4b3aa31e0bdabe1ffc4c6264e30fe22c8518026ca59535c1716f5dab5d8c8050424e4b0946b43f7adce99950bb3ee3d1d9d00828cb6294defb5364d31');
INSERT INTO public.long_outages VALUES
	('2027-01-04 10:31:31.685+00', '2027-01-04 10:32:31.937+00');
INSERT INTO public.own_objects VALUES
	('__diesel_schema_migrations'),
	('installation'),
	('users'),
	('sessions'),
	('refresh_tokens'),
	('program_tokens'),
	('program_tokens_number_seq'),
	('saved_setups'),
	('saved_setups_number_seq'),
	('idempotency_keys'),
	('events'),
	('refuse_to_change_events'),
	('games'),
	('games_number_seq'),
	('game_positions'),
	('participants'),
	('stratego_now'),
	('heartbeat'),
	('outages'),
	('beat'),
	('ratings'),
	('push_messages'),
	('reports'),
	('departures'),
	('tournament_boards'),
	('chat_lines'),
	('wake_push_watch'),
	('push_messages_id_seq'),
	('setup_backlog_number_seq'),
	('setup_backlog'),
	('refuse_to_delete_events'),
	('note_revocation'),
	('rating_backlog'),
	('rating_rules'),
	('forget_practice'),
	('chat_lines_id_seq'),
	('counted_setups'),
	('push_stage'),
	('admin_log_number_seq'),
	('tournament_log'),
	('stalls'),
	('revocations'),
	('tournaments'),
	('rate_seat'),
	('push_subscriptions'),
	('blocks'),
	('tournament_rounds'),
	('own_objects'),
	('tournaments_number_seq'),
	('rating_history'),
	('admin_log'),
	('import_totals'),
	('copy_rating_to_seat'),
	('long_outages'),
	('site'),
	('push_subscriptions_number_seq'),
	('count_practice'),
	('tournament_players_number_seq'),
	('queue_push'),
	('note_long_outage'),
	('count_rating'),
	('setup_totals'),
	('tournament_players'),
	('rating_counts'),
	('chat_mutes'),
	('count_import'),
	('analyses'),
	('analysed_plies'),
	('push_watches'),
	('note_setups'),
	('practice_games'),
	('counted_plies'),
	('forget_source'),
	('forgotten_ratings'),
	('reports_number_seq');
INSERT INTO public.participants VALUES
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', '7df35f49-3807-4200-8d03-59c628d5a3da', 1, 'finished', 1, 'lightning', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('41d8bbe7-769c-4f2d-bfb3-e000730aa816', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 1, 'finished', 1, 'lightning', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('a269fd21-a75a-4555-b334-27a54485c3e0', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 2, 'waiting', NULL, 'lightning', false, 'reserved', NULL, true, NULL, false),
	('a269fd21-a75a-4555-b334-27a54485c3e0', '7df35f49-3807-4200-8d03-59c628d5a3da', 2, 'waiting', NULL, 'lightning', false, 'invited', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, NULL, false),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 3, 'playing', NULL, 'duel', false, 'playing', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('0f084b81-b0ba-4895-90d2-bf9b70414efd', '7df35f49-3807-4200-8d03-59c628d5a3da', 3, 'playing', NULL, 'duel', false, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('4266e78d-4159-49c1-9ec0-bea4f14149e5', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 4, 'setup', NULL, 'duel', false, 'setup', 'b57893fa-93af-468e-a9e2-0b77e3187250', true, NULL, false),
	('4266e78d-4159-49c1-9ec0-bea4f14149e5', 'b57893fa-93af-468e-a9e2-0b77e3187250', 4, 'setup', NULL, 'duel', false, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('c65e5c42-90dd-4556-b54f-4ee15392cd5b', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 5, 'finished', 2, 'classic', false, 'imported', NULL, false, '\xbb53b5de452d33119b2c1469be0c91e32e456737e607fd37afb35460c3c34059', true),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 6, 'playing', NULL, 'classic', false, 'playing', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', '7df35f49-3807-4200-8d03-59c628d5a3da', 6, 'playing', NULL, 'classic', false, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('51df0d06-f8e9-4378-90ce-1f7044f3b179', '6105f049-364b-430a-bc48-50f17880953c', 7, 'finished', 3, 'barrage', false, 'lost', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', true, NULL, false),
	('51df0d06-f8e9-4378-90ce-1f7044f3b179', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', 7, 'finished', 3, 'barrage', false, 'won', '6105f049-364b-430a-bc48-50f17880953c', true, NULL, false),
	('03bbbc04-d8a9-4e1d-888f-513d0707be59', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', 8, 'finished', 4, 'barrage', false, 'lost', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', true, NULL, false),
	('03bbbc04-d8a9-4e1d-888f-513d0707be59', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', 8, 'finished', 4, 'barrage', false, 'won', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', true, NULL, false),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', '6105f049-364b-430a-bc48-50f17880953c', 9, 'finished', 5, 'barrage', false, 'drawn', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', true, NULL, false),
	('9acd736b-0e75-4ccc-a50a-ef0bee13232c', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', 9, 'finished', 5, 'barrage', false, 'drawn', '6105f049-364b-430a-bc48-50f17880953c', true, NULL, false),
	('1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', '799d634e-b85c-488a-9a59-cd6f4b42e991', 10, 'finished', 6, 'barrage', true, 'won', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 10, 'finished', 6, 'barrage', true, 'lost', '799d634e-b85c-488a-9a59-cd6f4b42e991', true, NULL, false),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', '7df35f49-3807-4200-8d03-59c628d5a3da', 11, 'finished', 8, 'duel', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('d41ba9e9-8916-4e17-ab1f-24c8b5384a43', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 11, 'finished', 8, 'duel', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('ad86941c-7208-4bc2-aeb4-b0900e468e33', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 12, 'waiting', NULL, 'classic', false, 'open', NULL, true, NULL, false),
	('152cf596-09a1-4363-918d-f2c426ae673b', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 13, 'setup', NULL, 'classic', false, 'setup', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('152cf596-09a1-4363-918d-f2c426ae673b', '7df35f49-3807-4200-8d03-59c628d5a3da', 13, 'setup', NULL, 'classic', false, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('e681f052-39ce-48b9-8c90-a9e83d614717', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 14, 'playing', NULL, 'classic', false, 'playing', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('e681f052-39ce-48b9-8c90-a9e83d614717', '7df35f49-3807-4200-8d03-59c628d5a3da', 14, 'playing', NULL, 'classic', false, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', '7df35f49-3807-4200-8d03-59c628d5a3da', 15, 'finished', 9, 'classic', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('3082c326-d981-4563-a8c1-de03ccee2ec6', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 15, 'finished', 9, 'classic', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('a8b2c9f6-60cc-4c1a-8757-0095729060b2', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 16, 'waiting', NULL, 'animals', false, 'open', NULL, true, NULL, false),
	('ddd1c052-696d-42fd-b9df-5dbd4eec8333', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 17, 'setup', NULL, 'animals', false, 'setup', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('ddd1c052-696d-42fd-b9df-5dbd4eec8333', '7df35f49-3807-4200-8d03-59c628d5a3da', 17, 'setup', NULL, 'animals', false, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 18, 'playing', NULL, 'animals', false, 'playing', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('85b547a3-40ac-4f45-816c-b5fc088abaaa', '7df35f49-3807-4200-8d03-59c628d5a3da', 18, 'playing', NULL, 'animals', false, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', '7df35f49-3807-4200-8d03-59c628d5a3da', 19, 'finished', 10, 'animals', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('f7994ecf-7d01-47a6-bb18-731db33763a3', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 19, 'finished', 10, 'animals', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('33ef262f-72ec-4c80-bb32-8ebad3af46ea', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 20, 'waiting', NULL, 'tournament', false, 'open', NULL, true, NULL, false),
	('5127de5c-9a4f-41c8-9f8f-b64debb7e0a2', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 21, 'setup', NULL, 'tournament', false, 'setup', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('5127de5c-9a4f-41c8-9f8f-b64debb7e0a2', '7df35f49-3807-4200-8d03-59c628d5a3da', 21, 'setup', NULL, 'tournament', false, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 22, 'playing', NULL, 'tournament', false, 'playing', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('85d3e6d7-07b4-44d3-a8e8-bb0975cfa42b', '7df35f49-3807-4200-8d03-59c628d5a3da', 22, 'playing', NULL, 'tournament', false, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', '7df35f49-3807-4200-8d03-59c628d5a3da', 23, 'finished', 11, 'tournament', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('a7e5f3ff-f64b-42c7-ab3f-79d792e7f78c', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 23, 'finished', 11, 'tournament', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('7a6ea527-2eb4-4c3e-9a6c-da08a27bdf09', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 24, 'waiting', NULL, 'barrage', false, 'open', NULL, true, NULL, false),
	('1fb7accc-7595-4ff5-a535-1c4edf5183c8', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 25, 'setup', NULL, 'barrage', false, 'setup', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('1fb7accc-7595-4ff5-a535-1c4edf5183c8', '7df35f49-3807-4200-8d03-59c628d5a3da', 25, 'setup', NULL, 'barrage', false, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 26, 'playing', NULL, 'barrage', false, 'playing', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('f0347c0f-b4d6-4335-8f38-a429ebda003a', '7df35f49-3807-4200-8d03-59c628d5a3da', 26, 'playing', NULL, 'barrage', false, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', '7df35f49-3807-4200-8d03-59c628d5a3da', 27, 'finished', 12, 'barrage', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('6366919a-a3ee-4232-83fa-507da17b9a7f', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 27, 'finished', 12, 'barrage', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('727234f9-0268-4317-8451-82bcfaf462ea', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 28, 'waiting', NULL, 'duel', false, 'open', NULL, true, NULL, false),
	('1be4738b-46f1-4f89-bc03-3ce58690dbb7', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 29, 'setup', NULL, 'duel', false, 'setup', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('1be4738b-46f1-4f89-bc03-3ce58690dbb7', '7df35f49-3807-4200-8d03-59c628d5a3da', 29, 'setup', NULL, 'duel', false, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 30, 'playing', NULL, 'duel', false, 'playing', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('8b41667a-9200-4a06-884c-01ea99b6a1ff', '7df35f49-3807-4200-8d03-59c628d5a3da', 30, 'playing', NULL, 'duel', false, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('3d67856b-2036-4252-bc37-0c23fb13df66', '7df35f49-3807-4200-8d03-59c628d5a3da', 31, 'finished', 13, 'duel', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('3d67856b-2036-4252-bc37-0c23fb13df66', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 31, 'finished', 13, 'duel', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('96600be5-396f-4ad8-97f4-095c1fa84ea0', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 32, 'waiting', NULL, 'lightning', false, 'open', NULL, true, NULL, false),
	('a5c64dbe-5d92-4bed-aaaa-e253ad36ebde', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 33, 'setup', NULL, 'lightning', false, 'setup', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('a5c64dbe-5d92-4bed-aaaa-e253ad36ebde', '7df35f49-3807-4200-8d03-59c628d5a3da', 33, 'setup', NULL, 'lightning', false, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('a66749dd-240b-46c2-b195-102b35facd12', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 34, 'playing', NULL, 'lightning', false, 'playing', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('a66749dd-240b-46c2-b195-102b35facd12', '7df35f49-3807-4200-8d03-59c628d5a3da', 34, 'playing', NULL, 'lightning', false, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', '7df35f49-3807-4200-8d03-59c628d5a3da', 35, 'finished', 14, 'lightning', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('1d738dd6-1c54-4ce8-8af6-419ce639d96f', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 35, 'finished', 14, 'lightning', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', '7df35f49-3807-4200-8d03-59c628d5a3da', 39, 'finished', 15, 'ucc', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('c5b259b5-e473-462a-8de8-8ac32f70fe0a', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 39, 'finished', 15, 'ucc', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('f1231930-4bc3-48a8-a5f7-b63f1d39cb1e', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 40, 'waiting', NULL, 'classic', false, 'reserved', NULL, false, NULL, false),
	('f1231930-4bc3-48a8-a5f7-b63f1d39cb1e', '7df35f49-3807-4200-8d03-59c628d5a3da', 40, 'waiting', NULL, 'classic', false, 'invited', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, NULL, false),
	('9d1eeb10-b1f4-466c-888c-ac665d298975', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 41, 'setup', NULL, 'duel', false, 'setup', '2974549a-643f-4986-979d-27abc80e6938', true, NULL, false),
	('9d1eeb10-b1f4-466c-888c-ac665d298975', '2974549a-643f-4986-979d-27abc80e6938', 41, 'setup', NULL, 'duel', false, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('8ffe22c1-f4d4-48d4-be1a-bc3ab2a2403b', '6fb68f34-f3f6-447d-be1c-408509f84da9', 42, 'finished', 16, 'classic', false, 'aborted', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false, NULL, false),
	('8ffe22c1-f4d4-48d4-be1a-bc3ab2a2403b', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 42, 'finished', 16, 'classic', false, 'aborted', '6fb68f34-f3f6-447d-be1c-408509f84da9', false, NULL, false),
	('87125544-ca91-4845-b411-e9734216b4e0', '7df35f49-3807-4200-8d03-59c628d5a3da', 43, 'finished', 17, 'duel', true, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('87125544-ca91-4845-b411-e9734216b4e0', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 43, 'finished', 17, 'duel', true, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('49bdd624-bdd7-41cc-86a1-2cb8738f7606', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 45, 'finished', 19, 'barrage', false, 'imported', NULL, false, '\xaec056d8acadd7f432b5abc517f890db618fd0188d865016f3c60063e943b9ce', false),
	('82b21c6b-a834-4459-b01f-106fe64c151f', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 48, 'playing', NULL, 'classic', false, 'playing', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('82b21c6b-a834-4459-b01f-106fe64c151f', '7df35f49-3807-4200-8d03-59c628d5a3da', 48, 'playing', NULL, 'classic', false, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', '7df35f49-3807-4200-8d03-59c628d5a3da', 47, 'finished', 22, 'classic', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('1d83829d-c6a8-4f14-a631-fd54feecf388', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 47, 'finished', 22, 'classic', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('7a41271b-1ca5-44fd-bb30-1d366b45dfae', '7df35f49-3807-4200-8d03-59c628d5a3da', 49, 'finished', 23, 'duel', false, 'lost', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('7a41271b-1ca5-44fd-bb30-1d366b45dfae', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 49, 'finished', 23, 'duel', false, 'won', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('77f62001-c1ee-44d5-8db3-29e6314c338c', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 36, 'waiting', NULL, 'ucc', false, 'open', NULL, true, NULL, false),
	('e746e020-4b29-476b-8af6-86a1cec58e10', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 37, 'setup', NULL, 'ucc', false, 'setup', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('e746e020-4b29-476b-8af6-86a1cec58e10', '7df35f49-3807-4200-8d03-59c628d5a3da', 37, 'setup', NULL, 'ucc', false, 'setup', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 38, 'playing', NULL, 'ucc', false, 'playing', '7df35f49-3807-4200-8d03-59c628d5a3da', true, NULL, false),
	('6db86720-a98d-42ba-bc2c-e29bb12a4ef7', '7df35f49-3807-4200-8d03-59c628d5a3da', 38, 'playing', NULL, 'ucc', false, 'playing', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('aaa47c3b-344e-44fe-bb54-99af1a342e71', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 44, 'finished', 18, 'free', false, 'imported', NULL, false, '\xaec056d8acadd7f432b5abc517f890db618fd0188d865016f3c60063e943b9ce', false),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', '6fb68f34-f3f6-447d-be1c-408509f84da9', 46, 'finished', 20, 'classic', false, 'drawn', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', true, NULL, false),
	('d3726184-d99e-4dc3-be54-56f1feb3bff2', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 46, 'finished', 20, 'classic', false, 'drawn', '6fb68f34-f3f6-447d-be1c-408509f84da9', true, NULL, false);
INSERT INTO public.practice_games VALUES
	('b1c12180-f2ca-4fd8-94b4-c2b01681fed1', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 6, false, NULL);
INSERT INTO public.program_tokens OVERRIDING SYSTEM VALUE VALUES
	('12da8058-9670-48c6-8828-be6f09b86fcb', '7df35f49-3807-4200-8d03-59c628d5a3da', 1, 'bot', '2027-01-04 10:31:25.133+00', 'read play study organise chat', NULL, NULL, NULL, NULL, false),
	('0c4c1410-191b-4f0b-8b16-28f90d755ed3', '0013c9f1-532a-4a17-9ba0-01f7799b914b', 2, 'reader', '2027-01-04 10:31:28.983+00', 'read', '2099-01-01 00:00:00+00', NULL, NULL, NULL, false);
INSERT INTO public.push_subscriptions OVERRIDING SYSTEM VALUE VALUES
	('3eea4afa-cee2-4010-8339-87dac565901b', 1, '0013c9f1-532a-4a17-9ba0-01f7799b914b', 'd9fead2a-b35f-4adc-8b00-1c3d3e168bb1', NULL, 'http://127.0.0.1:33517/send/secret-path', '\x042f8d8156287dfefb1c7342e8a974df21475707ae5e826b48797fc1ab65c58d4a094d44d5b38c8069a2e6e5b7343aee315ba44f26d8b787ab9d1b30e3b08eba3b', '\x7369787465656e2062797465732e2e21', '2027-01-04 10:31:28.965+00');
INSERT INTO public.rating_counts VALUES
	('barrage', false, 1337, 1),
	('barrage', false, 1662, 0),
	('duel', false, 1662, 1),
	('duel', false, 1337, 1);
INSERT INTO public.rating_history VALUES
	('9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'barrage', 6, '1bdb3af4-039a-41fc-9c7a-d0f9aa9ecc46', '2027-01-04 10:31:27.284+00', 1338, 290, -162, '799d634e-b85c-488a-9a59-cd6f4b42e991', false),
	('9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'duel', 17, '87125544-ca91-4845-b411-e9734216b4e0', '2027-01-04 10:31:31.511+00', 1662, 290, 162, '7df35f49-3807-4200-8d03-59c628d5a3da', false),
	('7df35f49-3807-4200-8d03-59c628d5a3da', 'duel', 17, '87125544-ca91-4845-b411-e9734216b4e0', '2027-01-04 10:31:31.511+00', 1338, 290, -162, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', false);
INSERT INTO public.rating_rules VALUES
	(true, 0);
INSERT INTO public.ratings VALUES
	('9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'barrage', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0, 1, '2027-01-04 10:31:27.284+00', 'user', 0, DEFAULT),
	('9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'duel', 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1, 0, 0, '2027-01-04 10:31:31.511+00', 'user', 0, DEFAULT),
	('7df35f49-3807-4200-8d03-59c628d5a3da', 'duel', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0, 1, '2027-01-04 10:31:31.511+00', 'user', 0, DEFAULT);
INSERT INTO public.refresh_tokens VALUES
	('\x4856568c11d05f6595e0f68488742b15d59b4f791d8728045ccddddb70700c2d', '917f9277-c3fa-4861-9c5a-9e029719feff', '2027-04-04 10:31:25.081+00'),
	('\xb2d7d45f66f73268c9040cb008f04dae83ffaeb43a09a63b7063f8bb7983623a', '575be629-1d91-40c7-b099-c028f59072e4', '2027-04-04 10:31:25.11+00'),
	('\xe554e8c431db8513bf0576505b41fb6bf611eb78f7eb58f537bf096bafe7bcc8', 'd19d6f4d-56db-48e3-976d-e0dddc9342d2', '2027-04-04 10:31:25.12+00'),
	('\x5b56178a8b8827c9c4a929ff5979fd5ff8b533ca82fb961a3064955c4ed7b72d', 'ee1ea064-3efd-4368-939a-426178fbc17e', '2027-04-04 10:31:26.634+00'),
	('\xc8d41071a5ad971efc3a895e5b8bc41d08b6f158c8e01223521d7990e0349132', '7ef1364f-0561-48cf-933d-0491888f81b9', '2027-04-04 10:31:26.681+00'),
	('\x97e978575cc85d9ed505e478f7be835d710f40c2a797e99d4cee41399146e750', 'badf72e3-cbc4-471f-bf1a-922abe97025e', '2027-04-04 10:31:26.719+00'),
	('\x2b761024c10e7b9e0112f01ae04f2f7210314305543ec65c728953b1709d28a7', '956b9b62-2eeb-4526-af00-3c8c32bc61b4', '2027-04-04 10:31:27.201+00'),
	('\xf3f7717e93cd1d44c5d62e3bafc0c4ee80d0704d62878c2629251e47fb6e48f9', 'fe9aa7c7-ac11-4b55-8448-30c041262883', '2027-04-04 10:31:28.226+00'),
	('\x8227047fe5f69eb352e6f468d01882e725a1276c118aaaaeee6125f1d95f4ef3', '4df390cd-f4ed-4c1a-a951-6a504bf19bba', '2027-04-04 10:31:28.607+00'),
	('\xdf2f8f8c551ccc102028834e720312edeb0289e17a81246c05f2c9b2107bdfaa', '875383b4-f384-4177-a98e-b4dce935eb5b', '2027-04-04 10:31:28.699+00'),
	('\x8a59fde22fe987859a51063b5e467805068c2e86f6d48a0f788d9a1da4eb13c9', 'd9fead2a-b35f-4adc-8b00-1c3d3e168bb1', '2027-04-04 10:31:28.825+00');
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES
	('3b654fe8-b988-4ae8-98b7-f33ca357ba68', 1, '2027-01-04 10:31:28.249+00', '7df35f49-3807-4200-8d03-59c628d5a3da', '6a1cd897-25df-4f4f-8ba1-9632bda60a5e', 'stalling', 'Never moves.', NULL, NULL, '[]', 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.revocations VALUES
	(0, '4c33537a-ae81-4d12-9b6a-9c76c514890d', '36640fc9-6f63-4657-8422-efad5ab02603'),
	(1, '6c1fa23b-6912-40bd-ad5e-11e8dbb1497d', '799d634e-b85c-488a-9a59-cd6f4b42e991'),
	(2, 'a4a6a690-cdf2-4534-862c-5af06c8bbc41', '18cbbea0-7050-4a5f-b51c-c9a1c6a7250a'),
	(3, '2b698037-8a8c-47a7-a437-68649b6e6483', '6a1cd897-25df-4f4f-8ba1-9632bda60a5e');
INSERT INTO public.saved_setups OVERRIDING SYSTEM VALUE VALUES
	('9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'mine', 1, '4444333335/2222222255/5666677788/M9SBBBBBBF');
INSERT INTO public.sessions VALUES
	('917f9277-c3fa-4861-9c5a-9e029719feff', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '2027-04-04 10:31:25.081+00'),
	('575be629-1d91-40c7-b099-c028f59072e4', '7df35f49-3807-4200-8d03-59c628d5a3da', '2027-04-04 10:31:25.11+00'),
	('d19d6f4d-56db-48e3-976d-e0dddc9342d2', '6fb68f34-f3f6-447d-be1c-408509f84da9', '2027-04-04 10:31:25.12+00'),
	('ee1ea064-3efd-4368-939a-426178fbc17e', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', '2027-04-04 10:31:26.634+00'),
	('7ef1364f-0561-48cf-933d-0491888f81b9', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', '2027-04-04 10:31:26.681+00'),
	('badf72e3-cbc4-471f-bf1a-922abe97025e', '6105f049-364b-430a-bc48-50f17880953c', '2027-04-04 10:31:26.719+00'),
	('956b9b62-2eeb-4526-af00-3c8c32bc61b4', '18cbbea0-7050-4a5f-b51c-c9a1c6a7250a', '2027-04-04 10:31:27.201+00'),
	('fe9aa7c7-ac11-4b55-8448-30c041262883', '6a1cd897-25df-4f4f-8ba1-9632bda60a5e', '2027-04-04 10:31:28.226+00'),
	('4df390cd-f4ed-4c1a-a951-6a504bf19bba', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', '2027-04-04 10:31:28.607+00'),
	('875383b4-f384-4177-a98e-b4dce935eb5b', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', '2027-04-04 10:31:28.699+00'),
	('d9fead2a-b35f-4adc-8b00-1c3d3e168bb1', '0013c9f1-532a-4a17-9ba0-01f7799b914b', '2027-04-04 10:31:28.825+00');
INSERT INTO public.setup_totals VALUES
	('name:bo', 'classic', 1, '{0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0}'),
	('name:åse', 'classic', 1, '{0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0}', '{0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0}'),
	('own:6105f049-364b-430a-bc48-50f17880953c', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:f4b83239-42ae-43fb-a588-2f4e599dc0e8', 'barrage', 1, '{0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:6105f049-364b-430a-bc48-50f17880953c', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:f4b83239-42ae-43fb-a588-2f4e599dc0e8', 'barrage', 1, '{0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('all', 'animals', 2, '{0,0,1,0,1,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,1,0,0,0,0,0,1,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,2,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1,0,0,1,0,0,0,0,0,0}', '{0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('all', 'classic', 4, '{0,0,0,0,0,1,1,1,1,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,1,0,0,0,0,0,0,0,0,3,1,0,1,1,0,0,0,0,0,0,0,1,0,0,0,2,0,0,0,0,0,0,0,2,1,0,0,2,0,0,0,0,0,0,0,1,0,0,2,0,0,1,0,0,0,0,0,1,0,0,1,1,1,0,0,0,0,0,0,1,1,0,1,0,0,0,0,0,2,0,0,0,0,0,2,1,0,0,0,0,0,0,0,1,0,0,0,0,1,1,1,1,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,2,0,0,1,0,1,1,0,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,2,0,0,0,1,0,1,1,0,0,1,0,0,0,0,1,0,1,0,0,0,0,0,0,2,0,0,0,2,0,0,1,0,1,0,0,0,1,0,1,0,0,0,0,2,0,0,0,0,0,0,0,0,1,1,1,0,0,0,0,1,0,1,0,2,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,2,0,0,1,0,0,0,2,0,0,0,0,1,0,0,1,0,1,0,1,0,0,0,0,1,0,1,0,1,0,0,0,2,0,0,0,0,0,0,2,0,1,0,1,0,0,0,0,0,0,0,1,0,0,1,1,0,1,0,0,0,0,1,0,1,0,1,1,0,0,0,0,0,0,0,2,0,1,0,0,0,0,0,1,0,0,0,2,1,0,0,0,0,0,1,0,0,0,0,1,0,0,1,0,0,1,1,0,0,0,0,0,0,2,1,0,0,0,0,1,0,0,0,3,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,2,0,0,0,0,1,0,0,1,1,1,0,0,0,0,0,1,0,1,0,0,1,0,0,0,1,0,0,0,0,0,1,2,0,1,0,0,0,0,1,1,0,1,1,0,0,0,0,0,0,0,0,1,1,0,0,1,1,0,0,0,0,0,0,0,0,2,1,0,1,0,0,0,0,0,0,2,0,0,1,1,0,0,0,0,0}', '{0,0,0,0,0,1,2,0,1,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,1,0,0,0,0,0,0,0,0,3,1,0,2,0,0,0,0,0,0,0,0,1,0,0,0,3,0,0,0,0,0,0,0,1,0,0,0,3,0,0,0,0,0,0,0,1,0,0,2,0,0,2,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,2,2,0,1,0,0,0,0,0,1,0,0,0,0,0,1,1,0,0,0,0,0,0,0,2,0,0,0,0,0,2,1,1,0,0,0,0,0,0,1,0,0,2,0,0,0,0,0,1,0,0,0,0,1,1,0,2,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,3,0,0,0,2,0,0,1,0,0,1,0,0,0,0,1,0,2,0,0,0,0,0,0,1,0,0,0,1,0,0,2,0,1,0,0,0,1,0,2,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,2,0,1,0,2,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,1,0,0,0,2,0,0,0,0,1,0,0,0,0,2,0,1,0,0,0,0,1,0,1,0,0,0,0,0,3,0,0,0,0,0,0,3,0,1,0,0,0,0,0,0,0,0,0,1,0,0,2,1,0,0,0,0,0,0,0,0,2,0,1,1,0,0,0,0,0,0,0,1,0,2,0,0,0,0,0,1,0,0,0,3,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,2,1,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,3,0,1,0,0,0,0,0,0,0,0,0,2,0,0,0,0,1,0,0,1,0,0,0,0,1,0,0,1,0,2,0,0,0,0,0,0,0,1,0,0,2,0,0,0,1,0,0,0,0,0,1,2,0,1,0,0,0,0,2,1,0,1,0,0,0,0,0,0,0,0,0,2,1,0,0,0,1,0,0,0,0,0,0,0,0,2,1,0,1,0,0,0,0,0,0,2,0,0,1,1,0,0,0,0,0}'),
	('own:7df35f49-3807-4200-8d03-59c628d5a3da', 'animals', 1, '{0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:7df35f49-3807-4200-8d03-59c628d5a3da', 'classic', 1, '{0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'animals', 1, '{0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('own:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'classic', 1, '{0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('user:7df35f49-3807-4200-8d03-59c628d5a3da', 'animals', 1, '{0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:7df35f49-3807-4200-8d03-59c628d5a3da', 'classic', 1, '{0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'animals', 1, '{0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('user:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'classic', 1, '{0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('all', 'tournament', 2, '{0,0,1,0,1,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,1,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0}', '{0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0}'),
	('own:7df35f49-3807-4200-8d03-59c628d5a3da', 'tournament', 1, '{0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'tournament', 1, '{0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0}', '{0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0}'),
	('all', 'ucc', 2, '{0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,1,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,1,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,1,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,2,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('own:7df35f49-3807-4200-8d03-59c628d5a3da', 'ucc', 1, '{0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'ucc', 1, '{0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('user:7df35f49-3807-4200-8d03-59c628d5a3da', 'tournament', 1, '{0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'tournament', 1, '{0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0}', '{0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0}'),
	('all', 'barrage', 4, '{0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,2,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,2,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('all', 'duel', 2, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('own:7df35f49-3807-4200-8d03-59c628d5a3da', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:7df35f49-3807-4200-8d03-59c628d5a3da', 'duel', 2, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'duel', 2, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('user:7df35f49-3807-4200-8d03-59c628d5a3da', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:7df35f49-3807-4200-8d03-59c628d5a3da', 'duel', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'duel', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('all', 'lightning', 4, '{2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0}', '{2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0}'),
	('own:7df35f49-3807-4200-8d03-59c628d5a3da', 'lightning', 2, '{1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'lightning', 2, '{1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0}', '{2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0}'),
	('user:7df35f49-3807-4200-8d03-59c628d5a3da', 'lightning', 2, '{1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'lightning', 2, '{1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0}', '{2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0}'),
	('user:7df35f49-3807-4200-8d03-59c628d5a3da', 'ucc', 1, '{0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'ucc', 1, '{0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}');
INSERT INTO public.site VALUES
	(true, 'Our club', 'ada@example.org', NULL, 'Play fair.', NULL);
INSERT INTO public.tournament_boards VALUES
	('ab2a982b-2ee7-4b23-8418-c40013467822', 1, 1, '7ac03dfa-8caf-4ba8-91fa-393962d4108f', '6105f049-364b-430a-bc48-50f17880953c', '51df0d06-f8e9-4378-90ce-1f7044f3b179', 'red', NULL, NULL, NULL, NULL),
	('0271e47b-c06b-4c6c-b727-b43a88652163', 1, 1, 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', '03bbbc04-d8a9-4e1d-888f-513d0707be59', 'red', NULL, NULL, NULL, NULL),
	('0271e47b-c06b-4c6c-b727-b43a88652163', 2, 1, '6105f049-364b-430a-bc48-50f17880953c', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', '9acd736b-0e75-4ccc-a50a-ef0bee13232c', 'draw', 'Played at the table.', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, NULL),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 1, 2, '3506cb03-3ffa-4d03-b25e-7b4101e08038', '9f05c932-0ca0-4bf7-a696-afd8eff1b0ca', NULL, NULL, NULL, NULL, NULL, NULL),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 1, 1, 'c54587ec-2369-4b33-8054-1a0d59a2a1f5', '921ba7c3-8851-4593-9e0a-257ad50ebb18', NULL, 'red', 'Played at the table.', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', NULL, NULL),
	('5ddd53d4-ffd2-4758-964b-f4e134572a2a', 1, 1, 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tournament_log VALUES
	('ab2a982b-2ee7-4b23-8418-c40013467822', 5, '2027-01-04 10:31:26.794+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'start_round', 1, NULL, NULL, '{"chosen_boards":0}'),
	('ab2a982b-2ee7-4b23-8418-c40013467822', 7, '2027-01-04 10:31:26.885+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'end_tournament', NULL, NULL, NULL, '{"reason":null}'),
	('0271e47b-c06b-4c6c-b727-b43a88652163', 5, '2027-01-04 10:31:26.973+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'start_round', 1, NULL, NULL, '{"chosen_boards":0}'),
	('0271e47b-c06b-4c6c-b727-b43a88652163', 7, '2027-01-04 10:31:27.049+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'start_round', 2, NULL, NULL, '{"chosen_boards":0}'),
	('0271e47b-c06b-4c6c-b727-b43a88652163', 8, '2027-01-04 10:31:27.104+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'set_result', 2, 1, NULL, '{"result":"draw","reason":"Played at the table.","was":null}'),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 2, '2027-01-04 10:31:28.318+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'add_player', NULL, NULL, 'c54587ec-2369-4b33-8054-1a0d59a2a1f5', '{}'),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 3, '2027-01-04 10:31:28.346+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'add_player', NULL, NULL, '9f05c932-0ca0-4bf7-a696-afd8eff1b0ca', '{}'),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 4, '2027-01-04 10:31:28.366+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'add_player', NULL, NULL, '921ba7c3-8851-4593-9e0a-257ad50ebb18', '{}'),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 5, '2027-01-04 10:31:28.384+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'add_player', NULL, NULL, '14ff4c6e-dea8-4e32-b252-63ad86ba25db', '{}'),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 6, '2027-01-04 10:31:28.409+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'add_player', NULL, NULL, '3506cb03-3ffa-4d03-b25e-7b4101e08038', '{}'),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 7, '2027-01-04 10:31:28.434+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'change_player', NULL, NULL, '14ff4c6e-dea8-4e32-b252-63ad86ba25db', '{"byes":{"1":1}}'),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 8, '2027-01-04 10:31:28.473+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'start_round', 1, NULL, NULL, '{"chosen_boards":0}'),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 9, '2027-01-04 10:31:28.509+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'set_result', 1, 1, NULL, '{"result":"red","reason":"Played at the table.","was":null}'),
	('5ddd53d4-ffd2-4758-964b-f4e134572a2a', 2, '2027-01-04 10:31:28.545+00', '9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'add_arbiter', NULL, NULL, '7df35f49-3807-4200-8d03-59c628d5a3da', '{}'),
	('5ddd53d4-ffd2-4758-964b-f4e134572a2a', 5, '2027-01-04 10:31:28.786+00', '7df35f49-3807-4200-8d03-59c628d5a3da', 'start_round', 1, NULL, NULL, '{"chosen_boards":0}');
INSERT INTO public.tournament_players OVERRIDING SYSTEM VALUE VALUES
	('ab2a982b-2ee7-4b23-8418-c40013467822', '6105f049-364b-430a-bc48-50f17880953c', 3, 1, 3, 'playing', NULL, NULL, NULL, '{}', NULL),
	('ab2a982b-2ee7-4b23-8418-c40013467822', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', 2, 1, 2, 'playing', NULL, NULL, NULL, '{}', NULL),
	('ab2a982b-2ee7-4b23-8418-c40013467822', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', 1, 1, 1, 'playing', NULL, NULL, NULL, '{}', NULL),
	('0271e47b-c06b-4c6c-b727-b43a88652163', '6105f049-364b-430a-bc48-50f17880953c', 6, 2, 3, 'playing', NULL, NULL, NULL, '{}', NULL),
	('0271e47b-c06b-4c6c-b727-b43a88652163', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', 5, 2, 2, 'playing', NULL, NULL, NULL, '{}', NULL),
	('0271e47b-c06b-4c6c-b727-b43a88652163', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', 4, 2, 1, 'playing', NULL, NULL, NULL, '{}', NULL),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', '14ff4c6e-dea8-4e32-b252-63ad86ba25db', 10, 3, 4, 'playing', 'Piet', 'piet', NULL, '{"1": 1}', NULL),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', '3506cb03-3ffa-4d03-b25e-7b4101e08038', 11, 3, 5, 'playing', 'Sam', 'sam', NULL, '{}', NULL),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', '921ba7c3-8851-4593-9e0a-257ad50ebb18', 9, 3, 3, 'playing', 'Anouk', 'anouk', NULL, '{}', NULL),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', '9f05c932-0ca0-4bf7-a696-afd8eff1b0ca', 8, 3, 2, 'playing', 'Γιώργος', 'γιώργος', NULL, '{}', NULL),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 'c54587ec-2369-4b33-8054-1a0d59a2a1f5', 7, 3, 1, 'playing', 'Jürgen Müller', 'jürgen müller', NULL, '{}', NULL),
	('5ddd53d4-ffd2-4758-964b-f4e134572a2a', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', 14, 4, 2, 'playing', NULL, NULL, NULL, '{}', NULL),
	('5ddd53d4-ffd2-4758-964b-f4e134572a2a', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', 13, 4, 1, 'playing', NULL, NULL, NULL, '{}', NULL);
INSERT INTO public.tournament_rounds VALUES
	('ab2a982b-2ee7-4b23-8418-c40013467822', 1, '2027-01-04 10:31:26.785+00', 'f4b83239-42ae-43fb-a588-2f4e599dc0e8', NULL),
	('0271e47b-c06b-4c6c-b727-b43a88652163', 1, '2027-01-04 10:31:26.963+00', '6105f049-364b-430a-bc48-50f17880953c', NULL),
	('0271e47b-c06b-4c6c-b727-b43a88652163', 2, '2027-01-04 10:31:27.041+00', '7ac03dfa-8caf-4ba8-91fa-393962d4108f', NULL),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 1, '2027-01-04 10:31:28.461+00', NULL, NULL),
	('5ddd53d4-ffd2-4758-964b-f4e134572a2a', 1, '2027-01-04 10:31:28.78+00', NULL, '2027-01-18 10:31:28.78+00');
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	('ab2a982b-2ee7-4b23-8418-c40013467822', 1, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '2027-01-04 10:31:26.728+00', 'League', NULL, 1, 'barrage', '{"initial_s":6000,"increment_s":0,"per_move_s":null,"delay_s":null}', false, 'public', NULL, 2, 1, 0, NULL, NULL, 600, 'finished', 1, 3, 7, NULL, '2027-01-11 10:31:26.88+00', NULL, false, 'online', 'anyone', NULL, '{}', '{"cause":"arbiter","reason":null}', false),
	('0271e47b-c06b-4c6c-b727-b43a88652163', 2, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '2027-01-04 10:31:26.894+00', 'Swiss', 3, NULL, 'barrage', '{"initial_s":6000,"increment_s":0,"per_move_s":null,"delay_s":null}', false, 'public', NULL, 2, 1, 0, NULL, NULL, 600, 'running', 2, 3, 8, NULL, '2027-04-04 10:31:27.102+00', NULL, false, 'online', 'anyone', NULL, '{}', NULL, false),
	('ad446410-67b6-4bcf-8e78-4a5335826e47', 3, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '2027-01-04 10:31:28.284+00', 'Tables', 3, NULL, 'barrage', 'null', false, 'public', NULL, 2, 1, 0, NULL, NULL, 600, 'running', 1, 5, 9, NULL, '2027-04-04 10:31:28.508+00', NULL, false, 'table', 'anyone', NULL, '{}', NULL, false),
	('5ddd53d4-ffd2-4758-964b-f4e134572a2a', 4, '9df07bcd-0c1d-46a6-9362-091d3aa182bb', '2027-01-04 10:31:28.528+00', 'Weeks', 1, NULL, 'barrage', '{"initial_s":6000,"increment_s":0,"per_move_s":null,"delay_s":null}', false, 'public', NULL, 2, 1, 0, NULL, NULL, 600, 'running', 1, 2, 5, NULL, '2027-04-04 10:31:28.782+00', NULL, false, 'online', 'anyone', 1209600, '{7df35f49-3807-4200-8d03-59c628d5a3da}', NULL, true);
INSERT INTO public.users VALUES
	('bcf92b73-d632-407d-9960-bbabf345290d', 'bot-random', 'builtin', NULL, '2027-01-04 10:31:24.459165+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('2974549a-643f-4986-979d-27abc80e6938', 'bot-novice', 'builtin', NULL, '2027-01-04 10:31:24.459165+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('b7591cfa-6fd4-40e6-bf98-01c89fddf694', 'bot-expert', 'builtin', NULL, '2027-01-04 10:31:24.459165+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('988c98e1-0b51-4316-b6aa-da735892842b', 'bot-beginner', 'builtin', NULL, '2027-01-04 10:31:24.459165+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('9304c394-c509-40f7-a442-c37ae4f59326', 'bot-amateur', 'builtin', NULL, '2027-01-04 10:31:24.459165+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('b57893fa-93af-468e-a9e2-0b77e3187250', 'bot-master', 'builtin', NULL, '2027-01-04 10:31:24.459165+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('6fb68f34-f3f6-447d-be1c-408509f84da9', 'guest-51736', 'guest', NULL, '2027-01-04 10:31:25.12+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('f4b83239-42ae-43fb-a588-2f4e599dc0e8', 'cyd', 'user', '$argon2id$v=19$m=19456,t=2,p=1$tI61ge2Y1L/0kYbHKCterg$uKZoH02q/UVMqgNjVhzY/LVftz42uNkJEBEg/jaXky8', '2027-01-04 10:31:26.634+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('7ac03dfa-8caf-4ba8-91fa-393962d4108f', 'dee', 'user', '$argon2id$v=19$m=19456,t=2,p=1$QuWSFLIVxAGIsSca9RN14g$2kpYKr4x8w57wr7jSkHpYNep3vqQKBVyqGPxv8QI3zM', '2027-01-04 10:31:26.681+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('799d634e-b85c-488a-9a59-cd6f4b42e991', 'guest-91805', 'guest', NULL, '2027-01-04 10:31:27.147+00', false, true, false, NULL, 1, NULL, false, NULL, NULL),
	('9df07bcd-0c1d-46a6-9362-091d3aa182bb', 'ada', 'user', '$argon2id$v=19$m=19456,t=2,p=1$1k3NCM4EhSDBQbTModESdg$uMzv65vFKKEEI/EYAFAcV5caTDvkKxvajpWyX+8ky4w', '2027-01-04 10:31:25.081+00', false, false, true, NULL, 0, NULL, false, NULL, NULL),
	('18cbbea0-7050-4a5f-b51c-c9a1c6a7250a', 'cheat', 'user', '$argon2id$v=19$m=19456,t=2,p=1$tqLXElP6EJAogdh2Ecy1JA$lS+R9IdJdu9bSuFaa9tYO92n64PhTJ6Ukj3uYqTGQa0', '2027-01-04 10:31:27.201+00', true, false, false, NULL, 0, NULL, false, 'Cheats.', NULL),
	('6105f049-364b-430a-bc48-50f17880953c', 'eve', 'user', '$argon2id$v=19$m=19456,t=2,p=1$L7vz38yz+vgd8XOygmzGcA$m/EG08jwtSja8OnRYVUgWQoAZIxn67I7vHikzNmK7Y8', '2027-01-04 10:31:26.719+00', false, false, false, '\x07e51ed3176fb60f1d68791f8be157c5a525d005c7337fbea973715fde86535f', 0, NULL, false, NULL, NULL),
	('7df35f49-3807-4200-8d03-59c628d5a3da', 'bob', 'user', '$argon2id$v=19$m=19456,t=2,p=1$Jq4iZgO7mgXFs5k6amE8Vw$mYa4apnnf+mI2Cf2+fxNWGemeeRV6IjAH/o9DE2XZgc', '2027-01-04 10:31:25.11+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('6a1cd897-25df-4f4f-8ba1-9632bda60a5e', 'slow', 'user', '$argon2id$v=19$m=19456,t=2,p=1$GQ8mRCnSihji6Po/2a61HA$gCbmyZ4Rx7gEm2QTxW70qdhPXdVZ1FF/iqgjpTzBUp4', '2027-01-04 10:31:28.226+00', true, false, false, NULL, 0, NULL, false, 'Stalls.', '2099-01-01 00:00:00+00'),
	('0013c9f1-532a-4a17-9ba0-01f7799b914b', 'fay', 'user', '$argon2id$v=19$m=19456,t=2,p=1$iEFZ0NHHgIKsE9uIMXFANw$A3J8kPVmU3ZqAnjpF0ndyyVxY536PiIojLlckjghzco', '2027-01-04 10:31:28.825+00', false, false, false, NULL, 0, NULL, false, NULL, NULL);
SELECT pg_catalog.setval('public.admin_log_number_seq', 4, true);
SELECT pg_catalog.setval('public.chat_lines_id_seq', 2, true);
SELECT pg_catalog.setval('public.game_positions', 23, true);
SELECT pg_catalog.setval('public.games_number_seq', 49, true);
SELECT pg_catalog.setval('public.program_tokens_number_seq', 2, true);
SELECT pg_catalog.setval('public.push_messages_id_seq', 1, false);
SELECT pg_catalog.setval('public.push_subscriptions_number_seq', 1, true);
SELECT pg_catalog.setval('public.reports_number_seq', 1, true);
SELECT pg_catalog.setval('public.saved_setups_number_seq', 1, true);
SELECT pg_catalog.setval('public.setup_backlog_number_seq', 20, true);
SELECT pg_catalog.setval('public.tournament_players_number_seq', 14, true);
SELECT pg_catalog.setval('public.tournaments_number_seq', 4, true);
ALTER TABLE ONLY public.__diesel_schema_migrations
    ADD CONSTRAINT __diesel_schema_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.admin_log
    ADD CONSTRAINT admin_log_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.analysed_plies
    ADD CONSTRAINT analysed_plies_pkey PRIMARY KEY (game_id, ply);
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (blocker, blocked);
ALTER TABLE ONLY public.chat_lines
    ADD CONSTRAINT chat_lines_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.chat_mutes
    ADD CONSTRAINT chat_mutes_pkey PRIMARY KEY (user_id, place);
ALTER TABLE ONLY public.counted_setups
    ADD CONSTRAINT counted_setups_pkey PRIMARY KEY (game_id, side);
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (game_id, seq);
ALTER TABLE ONLY public.forgotten_ratings
    ADD CONSTRAINT forgotten_ratings_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (user_id, key);
ALTER TABLE ONLY public.import_totals
    ADD CONSTRAINT import_totals_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.long_outages
    ADD CONSTRAINT long_outages_pkey PRIMARY KEY (ended);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (ended);
ALTER TABLE ONLY public.own_objects
    ADD CONSTRAINT own_objects_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.participants
    ADD CONSTRAINT participants_pkey PRIMARY KEY (game_id, user_id);
ALTER TABLE ONLY public.practice_games
    ADD CONSTRAINT practice_games_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.program_tokens
    ADD CONSTRAINT program_tokens_code_sha256_key UNIQUE (code_sha256);
ALTER TABLE ONLY public.program_tokens
    ADD CONSTRAINT program_tokens_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_messages
    ADD CONSTRAINT push_messages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_user_id_endpoint_key UNIQUE (user_id, endpoint);
ALTER TABLE ONLY public.push_watches
    ADD CONSTRAINT push_watches_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.rating_backlog
    ADD CONSTRAINT rating_backlog_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.rating_counts
    ADD CONSTRAINT rating_counts_pkey PRIMARY KEY (ruleset, established, points);
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_pkey PRIMARY KEY (user_id, ruleset, "position");
ALTER TABLE ONLY public.rating_rules
    ADD CONSTRAINT rating_rules_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (user_id, ruleset);
ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT refresh_tokens_pkey PRIMARY KEY (sha256);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.revocations
    ADD CONSTRAINT revocations_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.saved_setups
    ADD CONSTRAINT saved_setups_pkey PRIMARY KEY (user_id, name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.setup_backlog
    ADD CONSTRAINT setup_backlog_number_key UNIQUE (number);
ALTER TABLE ONLY public.setup_backlog
    ADD CONSTRAINT setup_backlog_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.setup_totals
    ADD CONSTRAINT setup_totals_pkey PRIMARY KEY (collection, ruleset);
ALTER TABLE ONLY public.site
    ADD CONSTRAINT site_pkey PRIMARY KEY (one);
ALTER TABLE ONLY public.stalls
    ADD CONSTRAINT stalls_pkey PRIMARY KEY (game_id);
ALTER TABLE ONLY public.tournament_boards
    ADD CONSTRAINT tournament_boards_pkey PRIMARY KEY (tournament_id, round, board);
ALTER TABLE ONLY public.tournament_log
    ADD CONSTRAINT tournament_log_pkey PRIMARY KEY (tournament_id, version);
ALTER TABLE ONLY public.tournament_players
    ADD CONSTRAINT tournament_players_pkey PRIMARY KEY (tournament_id, user_id);
ALTER TABLE ONLY public.tournament_rounds
    ADD CONSTRAINT tournament_rounds_pkey PRIMARY KEY (tournament_id, round);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
CREATE INDEX admin_log_by_admin ON public.admin_log USING btree (admin_id);
CREATE INDEX admin_log_by_user ON public.admin_log USING btree (user_id);
CREATE INDEX analyses_pending ON public.analyses USING btree (asker, asked_at) WHERE (asker IS NOT NULL);
CREATE INDEX blocks_by_blocked ON public.blocks USING btree (blocked);
CREATE INDEX chat_lines_by_author ON public.chat_lines USING btree (author, tournament_id);
CREATE INDEX chat_lines_by_place ON public.chat_lines USING btree (place, id);
CREATE INDEX chat_lines_by_time ON public.chat_lines USING btree (at);
CREATE INDEX counted_setups_copies ON public.counted_setups USING btree (fingerprint);
CREATE INDEX counted_setups_imports ON public.counted_setups USING btree (fingerprint) WHERE imported;
CREATE INDEX departures_due ON public.departures USING btree (due_at);
CREATE INDEX games_archived ON public.games USING btree (ruleset, "position") WHERE (("position" IS NOT NULL) AND (visibility = 'public'::text) AND (NOT imported) AND (reason <> 'aborted'::text));
CREATE INDEX games_archived_by_tournament ON public.games USING btree (tournament_id, "position") WHERE ((tournament_id IS NOT NULL) AND ("position" IS NOT NULL));
CREATE INDEX games_created ON public.games USING btree (created_at) INCLUDE (number);
CREATE INDEX games_due ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX games_listed ON public.games USING btree (stage, ruleset, rated, number) WHERE (visibility = 'public'::text);
CREATE UNIQUE INDEX games_rematched ON public.games USING btree (rematch_of) WHERE ((rematch_of IS NOT NULL) AND (stage <> 'aborted'::text));
CREATE INDEX games_sought ON public.games USING btree (seek, number) WHERE ((status = 'waiting'::text) AND (seek IS NOT NULL));
CREATE INDEX games_unreported ON public.games USING btree (finished_at) WHERE ((status = 'finished'::text) AND (tournament_id IS NOT NULL) AND (NOT reported));
CREATE INDEX games_unsettled ON public.games USING btree (finished_at) WHERE ((status = 'finished'::text) AND ("position" IS NULL));
CREATE INDEX games_with_running_clocks ON public.games USING btree (id) WHERE clock_runs;
CREATE INDEX idempotency_keys_by_expiry ON public.idempotency_keys USING btree (expires_at);
CREATE INDEX participants_by_digest ON public.participants USING btree (digest, user_id) WHERE (digest IS NOT NULL);
CREATE INDEX participants_by_opponent ON public.participants USING btree (opponent, user_id, stage COLLATE "C", number) INCLUDE (listed) WHERE (opponent IS NOT NULL);
CREATE INDEX participants_by_position ON public.participants USING btree (user_id, "position");
CREATE INDEX participants_by_stage ON public.participants USING btree (stage, user_id, ruleset, rated, listed, number);
CREATE INDEX participants_listed ON public.participants USING btree (user_id, status, number);
CREATE INDEX practice_games_awaiting ON public.practice_games USING btree (source) WHERE (source IS NOT NULL);
CREATE INDEX practice_games_deletable ON public.practice_games USING btree (user_id) WHERE against_bot;
CREATE INDEX program_tokens_by_expiry ON public.program_tokens USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX program_tokens_by_user ON public.program_tokens USING btree (user_id, number);
CREATE INDEX push_messages_due ON public.push_messages USING btree (due_at);
CREATE INDEX push_messages_in_order ON public.push_messages USING btree (subscription_id, id);
CREATE INDEX push_subscriptions_by_session ON public.push_subscriptions USING btree (session_id);
CREATE INDEX push_subscriptions_by_token ON public.push_subscriptions USING btree (token_id);
CREATE INDEX push_watches_due ON public.push_watches USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX rating_history_short ON public.rating_history USING btree (user_id, short_against, at) WHERE (short_against IS NOT NULL);
CREATE INDEX ratings_ranked ON public.ratings USING btree (ruleset, established, rating, user_id);
CREATE INDEX ratings_ranked_by_kind ON public.ratings USING btree (ruleset, kind, established, rating, user_id);
CREATE INDEX refresh_tokens_by_expiry ON public.refresh_tokens USING btree (expires_at);
CREATE INDEX refresh_tokens_by_session ON public.refresh_tokens USING btree (session_id);
CREATE INDEX reports_by_expiry ON public.reports USING btree (expires_at) WHERE (expires_at IS NOT NULL);
CREATE INDEX reports_by_reporter ON public.reports USING btree (reporter);
CREATE INDEX reports_by_status ON public.reports USING btree (status, number);
CREATE INDEX reports_by_user ON public.reports USING btree (user_id, number);
CREATE INDEX sessions_by_expiry ON public.sessions USING btree (expires_at);
CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id);
CREATE INDEX tournament_boards_checked_in ON public.tournament_boards USING btree (tournament_id) WHERE ((game_id IS NULL) AND (result IS NULL) AND (COALESCE(red_checked_in_at, blue_checked_in_at) IS NOT NULL));
CREATE INDEX tournament_boards_ruled ON public.tournament_boards USING btree (game_id) WHERE (reason IS NOT NULL);
CREATE INDEX tournament_boards_undecided ON public.tournament_boards USING btree (tournament_id) WHERE (result IS NULL);
CREATE UNIQUE INDEX tournament_players_by_name ON public.tournament_players USING btree (tournament_id, name_key) WHERE (name_key IS NOT NULL);
CREATE INDEX tournament_players_by_user ON public.tournament_players USING btree (user_id, tournament_number);
CREATE INDEX tournaments_by_arbiter ON public.tournaments USING gin (arbiters) WHERE (arbiters <> '{}'::uuid[]);
CREATE INDEX tournaments_by_expiry ON public.tournaments USING btree (expires_at) WHERE (round = 0);
CREATE INDEX tournaments_by_organiser ON public.tournaments USING btree (organiser, status, number);
CREATE INDEX tournaments_due ON public.tournaments USING btree (next_round_at) WHERE (next_round_at IS NOT NULL);
CREATE INDEX tournaments_listed ON public.tournaments USING btree (status, number) WHERE (visibility = 'public'::text);
CREATE UNIQUE INDEX users_by_name ON public.users USING btree (lower((username COLLATE "C")));
CREATE INDEX users_listed ON public.users USING btree (kind, lower((username COLLATE "C"))) WHERE ((kind <> 'guest'::text) AND (NOT suspended));
CREATE INDEX users_suspended_until ON public.users USING btree (suspended_until) WHERE (suspended_until IS NOT NULL);
CREATE INDEX users_unranked ON public.users USING btree (id) WHERE suspended;
CREATE TRIGGER aborted_practice_is_free AFTER UPDATE OF stage ON public.games FOR EACH ROW WHEN (((old.stage = 'reserved'::text) AND (new.stage = 'aborted'::text))) EXECUTE FUNCTION public.forget_practice();
CREATE CONSTRAINT TRIGGER changes_are_noted AFTER UPDATE ON public.users DEFERRABLE INITIALLY DEFERRED FOR EACH ROW WHEN (((old.generation <> new.generation) OR (old.suspended <> new.suspended) OR (old.username <> new.username))) EXECUTE FUNCTION public.note_revocation('id');
CREATE TRIGGER count_rating AFTER INSERT OR DELETE OR UPDATE ON public.ratings FOR EACH ROW EXECUTE FUNCTION public.count_rating();
CREATE TRIGGER events_are_append_only BEFORE UPDATE OR TRUNCATE ON public.events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_change_events();
CREATE TRIGGER events_are_kept AFTER DELETE ON public.events REFERENCING OLD TABLE AS removed FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_delete_events();
CREATE TRIGGER imports_are_counted AFTER INSERT ON public.participants FOR EACH ROW WHEN ((new.status = 'finished'::text)) EXECUTE FUNCTION public.count_import();
CREATE TRIGGER joined_practice_needs_no_source AFTER UPDATE OF stage ON public.games FOR EACH ROW WHEN (((old.stage = 'reserved'::text) AND (new.stage = 'playing'::text))) EXECUTE FUNCTION public.forget_source();
CREATE TRIGGER long_outages_are_noted AFTER UPDATE ON public.heartbeat FOR EACH ROW WHEN (((new.at - old.at) > '00:00:10'::interval)) EXECUTE FUNCTION public.note_long_outage();
CREATE TRIGGER long_turns_wake_their_watch AFTER UPDATE OF ply ON public.games FOR EACH ROW WHEN ((old.dormant_ply = old.ply)) EXECUTE FUNCTION public.wake_push_watch();
CREATE TRIGGER practice_is_counted AFTER INSERT OR DELETE ON public.practice_games FOR EACH ROW EXECUTE FUNCTION public.count_practice();
CREATE CONSTRAINT TRIGGER revocations_are_noted AFTER DELETE ON public.program_tokens DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION public.note_revocation('user_id');
CREATE TRIGGER seats_are_rated AFTER INSERT OR UPDATE OF status ON public.participants FOR EACH ROW WHEN ((new.status = ANY (ARRAY['waiting'::text, 'setup'::text]))) EXECUTE FUNCTION public.rate_seat();
CREATE TRIGGER setups_are_counted AFTER UPDATE OF stage, visibility ON public.games FOR EACH ROW WHEN ((new.stage = ANY (ARRAY['ended'::text, 'imported'::text]))) EXECUTE FUNCTION public.note_setups();
CREATE TRIGGER setups_are_taken_out AFTER DELETE ON public.games FOR EACH ROW EXECUTE FUNCTION public.note_setups();
CREATE TRIGGER stages_are_pushed AFTER INSERT OR UPDATE OF stage ON public.participants FOR EACH ROW WHEN ((new.stage <> ALL (ARRAY['open'::text, 'reserved'::text, 'imported'::text]))) EXECUTE FUNCTION public.push_stage();
ALTER TABLE ONLY public.analysed_plies
    ADD CONSTRAINT analysed_plies_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.analyses(game_id) ON DELETE CASCADE;
ALTER TABLE ONLY public.analyses
    ADD CONSTRAINT analyses_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocked_fkey FOREIGN KEY (blocked) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_blocker_fkey FOREIGN KEY (blocker) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.chat_mutes
    ADD CONSTRAINT chat_mutes_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.departures
    ADD CONSTRAINT departures_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.practice_games
    ADD CONSTRAINT practice_games_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.program_tokens
    ADD CONSTRAINT program_tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_token_id_fkey FOREIGN KEY (token_id) REFERENCES public.program_tokens(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rating_history
    ADD CONSTRAINT rating_history_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);
ALTER TABLE ONLY public.refresh_tokens
    ADD CONSTRAINT refresh_tokens_session_id_fkey FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.saved_setups
    ADD CONSTRAINT saved_setups_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament_boards
    ADD CONSTRAINT tournament_boards_tournament_id_blue_fkey FOREIGN KEY (tournament_id, blue) REFERENCES public.tournament_players(tournament_id, user_id);
ALTER TABLE ONLY public.tournament_boards
    ADD CONSTRAINT tournament_boards_tournament_id_red_fkey FOREIGN KEY (tournament_id, red) REFERENCES public.tournament_players(tournament_id, user_id);
ALTER TABLE ONLY public.tournament_boards
    ADD CONSTRAINT tournament_boards_tournament_id_round_fkey FOREIGN KEY (tournament_id, round) REFERENCES public.tournament_rounds(tournament_id, round);
ALTER TABLE ONLY public.tournament_log
    ADD CONSTRAINT tournament_log_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament_players
    ADD CONSTRAINT tournament_players_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.tournament_rounds
    ADD CONSTRAINT tournament_rounds_tournament_id_bye_fkey FOREIGN KEY (tournament_id, bye) REFERENCES public.tournament_players(tournament_id, user_id);
ALTER TABLE ONLY public.tournament_rounds
    ADD CONSTRAINT tournament_rounds_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_organiser_fkey FOREIGN KEY (organiser) REFERENCES public.users(id);
ALTER TABLE public.__diesel_schema_migrations ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.admin_log ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.analysed_plies ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.analyses ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.blocks ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.chat_lines ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.chat_mutes ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.counted_setups ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.departures ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.events ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.forgotten_ratings ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.games ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.heartbeat ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.idempotency_keys ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.import_totals ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.installation ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.long_outages ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.outages ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.own_objects ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.participants ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.practice_games ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.program_tokens ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.push_messages ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.push_subscriptions ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.push_watches ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.rating_backlog ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.rating_counts ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.rating_history ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.rating_rules ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.ratings ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.refresh_tokens ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.reports ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.revocations ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.saved_setups ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.sessions ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.setup_backlog ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.setup_totals ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.site ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.stalls ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tournament_boards ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tournament_log ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tournament_players ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tournament_rounds ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.tournaments ENABLE ROW LEVEL SECURITY;
ALTER TABLE public.users ENABLE ROW LEVEL SECURITY;
