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
    AS $$ SELECT timestamptz '2027-01-04 04:47:07.127+00' $$;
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
	('20261225000001', '2027-01-04 04:31:03.75147'),
	('20261225000002', '2027-01-04 04:31:03.75147'),
	('20261225000003', '2027-01-04 04:31:03.75147'),
	('20261225000004', '2027-01-04 04:31:03.75147'),
	('20261225000005', '2027-01-04 04:31:03.75147'),
	('20261225000006', '2027-01-04 04:31:03.75147'),
	('20261225000007', '2027-01-04 04:31:03.75147'),
	('20261225000008', '2027-01-04 04:31:03.75147'),
	('20261225000009', '2027-01-04 04:31:03.75147'),
	('20261225000010', '2027-01-04 04:31:03.75147'),
	('20261225000011', '2027-01-04 04:31:03.75147'),
	('20261225000012', '2027-01-04 04:31:03.75147'),
	('20261225000013', '2027-01-04 04:31:03.75147'),
	('20261225000014', '2027-01-04 04:31:03.75147'),
	('20261225000015', '2027-01-04 04:31:03.75147'),
	('20261225000016', '2027-01-04 04:31:03.75147'),
	('20261225000017', '2027-01-04 04:31:03.75147'),
	('20261225000018', '2027-01-04 04:31:03.75147'),
	('20261225000019', '2027-01-04 04:31:03.75147'),
	('20261225000020', '2027-01-04 04:31:03.75147'),
	('20261225000021', '2027-01-04 04:31:03.75147'),
	('20261225000022', '2027-01-04 04:31:03.75147'),
	('20261225000023', '2027-01-04 04:31:03.75147'),
	('20261225000024', '2027-01-04 04:31:03.75147'),
	('20261225000025', '2027-01-04 04:31:03.75147'),
	('20261225000026', '2027-01-04 04:31:03.75147'),
	('20261225000027', '2027-01-04 04:31:03.75147'),
	('20261225000028', '2027-01-04 04:31:03.75147');
INSERT INTO public.admin_log OVERRIDING SYSTEM VALUE VALUES
	(1, '2027-01-04 04:31:05.372+00', NULL, 'grant', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, NULL),
	(2, '2027-01-04 04:31:05.382+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'suspend', '05866da7-90b3-46e8-be11-36ec8ffb8562', 'Cheats.', NULL),
	(3, '2027-01-04 04:31:05.406+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'change_site', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, NULL),
	(4, '2027-01-04 04:31:05.489+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'suspend', '5b2b9242-6074-4a2d-b6a4-7be6d0d064ca', 'Stalls.', NULL);
INSERT INTO public.analysed_plies VALUES
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 2, 'b7-b6', 0.0118, '{"swing":{"size":0.0506,"is_in_reply":false}}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 1, 'j4-j5', 0, '{}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 3, 'j5-j6', 0, '{}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 4, 'f7-f6', 0, '{}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 5, 'b4-b7', 0.0081, '{}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 6, 'e6-e5', 0, '{}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 7, 'j4-j5', 0, '{}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 8, 'f6-f5', 0, '{}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 9, 'j6-i6', 0, '{}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 10, 'f5-f4', 0, '{"odds":{"wins":0.3361,"ties":0.1727,"loses":0.4911},"luck":-0.0256}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 11, 'j5-j6', 0, '{}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 12, 'b7-b6', 0.0077, '{}');
INSERT INTO public.analyses VALUES
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', '3', 12, NULL, NULL, '2027-01-04 04:31:04.173934+00', 12);
INSERT INTO public.blocks VALUES
	('d17e208d-5909-4e5f-a04f-d82c48cde954', '05866da7-90b3-46e8-be11-36ec8ffb8562');
INSERT INTO public.chat_lines OVERRIDING SYSTEM VALUE VALUES
	(1, '9a47a8c7-e489-4964-a8e6-8c17ab133d52', NULL, NULL, NULL, '2027-01-04 04:31:05.455+00', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 'Viel Glück!', '{d17e208d-5909-4e5f-a04f-d82c48cde954,a289fefb-9f09-48dc-ae32-18f26dac739e}'),
	(2, '0b338838-92f8-4595-87b8-e6d3afd3af36', '130118f1-5500-4bec-af32-6a1266f4976d', 1, 1, '2027-01-04 04:31:05.585+00', '565897e3-4416-4025-a9c2-acfb66f16e2e', 'Sunday at noon?', '{16514835-e42c-4cd1-a907-ef9b5e7b6002,565897e3-4416-4025-a9c2-acfb66f16e2e,a289fefb-9f09-48dc-ae32-18f26dac739e,d17e208d-5909-4e5f-a04f-d82c48cde954}');
INSERT INTO public.chat_mutes VALUES
	('d17e208d-5909-4e5f-a04f-d82c48cde954', '9a47a8c7-e489-4964-a8e6-8c17ab133d52', 1);
INSERT INTO public.counted_setups VALUES
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 'red', 'classic', '{all,name:åse}', '532B3B22837B4B628F5SB26742623942M3B54756', 1, '97054311-e3dc-92da-dcbb-b2c612177809', true),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 'blue', 'classic', '{all,name:bo}', '83BFB3242262539B3765BBBS265M224476482375', 1, '97054311-e3dc-92da-dcbb-b2c612177809', true),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 'red', 'lightning', '{all,user:d17e208d-5909-4e5f-a04f-d82c48cde954,own:d17e208d-5909-4e5f-a04f-d82c48cde954}', 'F.............................2...6.....', 2, '5b15c93e-c315-a564-1c3a-5c07c8f1cd12', false),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 'blue', 'lightning', '{all,user:a289fefb-9f09-48dc-ae32-18f26dac739e,own:a289fefb-9f09-48dc-ae32-18f26dac739e}', 'F.............................2........6', 0, '5b15c93e-c315-a564-1c3a-5c07c8f1cd12', false),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 'red', 'barrage', '{all,user:1e291d2f-2dd1-498a-8f5e-00b69512287a,own:1e291d2f-2dd1-498a-8f5e-00b69512287a}', '.F.......2.B.........93.S......2M.......', 1, '80de618b-9011-8c40-bda9-f22b301ef87a', false),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 'blue', 'barrage', '{all,user:565897e3-4416-4025-a9c2-acfb66f16e2e,own:565897e3-4416-4025-a9c2-acfb66f16e2e}', '...F......2.3B..S.....9........2.....M..', 1, '80de618b-9011-8c40-bda9-f22b301ef87a', false),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 'red', 'duel', '{own:d17e208d-5909-4e5f-a04f-d82c48cde954}', '..BF.........B....3...3S..29.....M.2....', 2, '59b495c0-5f00-6b2f-398a-64e1a8778c9b', false),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 'blue', 'duel', '{own:a289fefb-9f09-48dc-ae32-18f26dac739e}', '...3..FB...3....B..S.......M..2......92.', 0, '59b495c0-5f00-6b2f-398a-64e1a8778c9b', false),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 'red', 'animals', '{all,user:d17e208d-5909-4e5f-a04f-d82c48cde954,own:d17e208d-5909-4e5f-a04f-d82c48cde954}', '4BFBS23B2655B253632B4B8M2439622287453767', 2, 'c52b259a-0428-e954-e215-d9df57f98110', false),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 'blue', 'animals', '{all,user:a289fefb-9f09-48dc-ae32-18f26dac739e,own:a289fefb-9f09-48dc-ae32-18f26dac739e}', '445BBFB3B433M27B6646B5S26983722582537222', 0, 'c52b259a-0428-e954-e215-d9df57f98110', false),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 'red', 'classic', '{all,user:d17e208d-5909-4e5f-a04f-d82c48cde954,own:d17e208d-5909-4e5f-a04f-d82c48cde954}', '54353BSBFB3M342823B7452B6298B72647662252', 2, 'ed69961b-b5c2-3c1e-006a-22b5d075a648', false),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 'blue', 'classic', '{all,user:a289fefb-9f09-48dc-ae32-18f26dac739e,own:a289fefb-9f09-48dc-ae32-18f26dac739e}', '3B266BFB35S233BBB744268527984M6243227255', 0, 'ed69961b-b5c2-3c1e-006a-22b5d075a648', false),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 'red', 'duel', '{all,user:d17e208d-5909-4e5f-a04f-d82c48cde954,own:d17e208d-5909-4e5f-a04f-d82c48cde954}', '.....BFS.3..3...B......M.9........2...2.', 2, 'cdbc26d6-cdc3-5139-f76e-f3966acfc712', false),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 'blue', 'duel', '{all,user:a289fefb-9f09-48dc-ae32-18f26dac739e,own:a289fefb-9f09-48dc-ae32-18f26dac739e}', '...FB........B....3.M.23..S.9.2.........', 0, 'cdbc26d6-cdc3-5139-f76e-f3966acfc712', false),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 'red', 'barrage', '{all,user:d17e208d-5909-4e5f-a04f-d82c48cde954,own:d17e208d-5909-4e5f-a04f-d82c48cde954}', '......F.3.......B.........2S...2.9..M...', 2, 'cd169919-80ef-acfe-77fe-1f6aad454353', false),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 'blue', 'barrage', '{all,user:a289fefb-9f09-48dc-ae32-18f26dac739e,own:a289fefb-9f09-48dc-ae32-18f26dac739e}', '..3......F.........B.S......M....92....2', 0, 'cd169919-80ef-acfe-77fe-1f6aad454353', false),
	('79a68856-361e-4382-8b36-35f09722a7e5', 'red', 'tournament', '{all,user:d17e208d-5909-4e5f-a04f-d82c48cde954,own:d17e208d-5909-4e5f-a04f-d82c48cde954}', '7BBFB7225B6B3B32S7333489262426455845M622', 2, '03cfa85c-515f-6248-cc1b-00fa0afcb7f8', false),
	('79a68856-361e-4382-8b36-35f09722a7e5', 'blue', 'tournament', '{all,user:a289fefb-9f09-48dc-ae32-18f26dac739e,own:a289fefb-9f09-48dc-ae32-18f26dac739e}', '534BFB343322S7B8835B6B9272522442B257M666', 0, '03cfa85c-515f-6248-cc1b-00fa0afcb7f8', false),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 'red', 'ucc', '{all,user:d17e208d-5909-4e5f-a04f-d82c48cde954,own:d17e208d-5909-4e5f-a04f-d82c48cde954}', '233345BBFB3822B3S9B7246M7242867622655B54', 2, '8157d407-9bcd-1f15-44d9-730011087240', false),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 'blue', 'ucc', '{all,user:a289fefb-9f09-48dc-ae32-18f26dac739e,own:a289fefb-9f09-48dc-ae32-18f26dac739e}', '33237BBBFB24B25252B4595M68342242S7667863', 0, '8157d407-9bcd-1f15-44d9-730011087240', false),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 'red', 'lightning', '{all,user:d17e208d-5909-4e5f-a04f-d82c48cde954,own:d17e208d-5909-4e5f-a04f-d82c48cde954}', '..5BF...2.....B763..M.2.6.89.25.4.4.3S2.', 2, '6763da75-f3ee-fa3b-90d0-6516b073fabe', false),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 'blue', 'lightning', '{all,user:a289fefb-9f09-48dc-ae32-18f26dac739e,own:a289fefb-9f09-48dc-ae32-18f26dac739e}', '..3FB.4..32..B6....2..9.78M.2.55..2.S.64', 0, '6763da75-f3ee-fa3b-90d0-6516b073fabe', false);
INSERT INTO public.departures VALUES
	('8fcc1912-7b47-48f9-abba-fe8617561216', '2027-01-04 04:31:05.309+00', '2027-01-04 04:32:05.309+00', NULL),
	('05866da7-90b3-46e8-be11-36ec8ffb8562', '2027-01-04 04:31:05.382+00', '2027-01-04 04:32:05.382+00', NULL),
	('5b2b9242-6074-4a2d-b6a4-7be6d0d064ca', '2027-01-04 04:31:05.487+00', '2027-01-04 04:32:05.487+00', NULL);
INSERT INTO public.events VALUES
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 1, 1, '2027-01-04 04:31:04.074+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"captain":1,"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 2, 1, '2027-01-04 04:31:04.074+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 3, 1, '2027-01-04 04:31:04.083+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 4, 1, '2027-01-04 04:31:04.088+00', '{"type":"ready","side":"red","setup":{"a1":"flag","a4":"scout","e4":"captain"}}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 5, 1, '2027-01-04 04:31:04.093+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","j7":"scout","j10":"flag"}}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 6, 1, '2027-01-04 04:31:04.093+00', '{"type":"started"}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 7, 1, '2027-01-04 04:31:04.102+00', '{"type":"moved","ply":1,"from":"a4","to":"a7","fight":{"attacker":"scout","defender":"captain","outcome":"defender_wins"}}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 8, 1, '2027-01-04 04:31:04.105+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 9, 1, '2027-01-04 04:31:04.107+00', '{"type":"moved","ply":3,"from":"e4","to":"e6"}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 10, 1, '2027-01-04 04:31:04.109+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 11, 1, '2027-01-04 04:31:04.111+00', '{"type":"moved","ply":5,"from":"e6","to":"e8"}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 12, 1, '2027-01-04 04:31:04.113+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 13, 1, '2027-01-04 04:31:04.114+00', '{"type":"moved","ply":7,"from":"e8","to":"e10","rescue":{"rank":"scout","square":"a2"}}'),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 14, 1, '2027-01-04 04:31:04.116+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('64f90229-2125-4b09-875e-a03bc1b40b36', 1, 1, '2027-01-04 04:31:04.124+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"captain":1,"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":"a289fefb-9f09-48dc-ae32-18f26dac739e","origin":"created","rematch_of":"63048af5-63d7-4b0d-8b23-106a8af4c665"}'),
	('64f90229-2125-4b09-875e-a03bc1b40b36', 2, 1, '2027-01-04 04:31:04.124+00', '{"type":"joined","side":"blue","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 1, 1, '2027-01-04 04:31:04.127+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null,"delay_s":4},"invited":null,"origin":"created"}'),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 2, 1, '2027-01-04 04:31:04.127+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 3, 1, '2027-01-04 04:31:04.132+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 4, 1, '2027-01-04 04:31:04.136+00', '{"type":"ready","side":"red","setup":{"a1":"flag","b1":"bomb","a2":"bomb","d2":"miner","g2":"spy","i2":"miner","j2":"general","f3":"marshal","a4":"scout","d4":"scout"}}'),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 5, 1, '2027-01-04 04:31:04.138+00', '{"type":"ready","side":"blue","setup":{"c7":"general","j7":"scout","h8":"spy","b9":"miner","e9":"marshal","h9":"bomb","j9":"miner","a10":"scout","g10":"bomb","h10":"flag"}}'),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 6, 1, '2027-01-04 04:31:04.138+00', '{"type":"started"}'),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 7, 1, '2027-01-04 04:31:04.143+00', '{"type":"moved","ply":1,"from":"a4","to":"a5","clock":{"red_ms":6000000,"blue_ms":6000000}}'),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 8, 1, '2027-01-04 04:31:04.148+00', '{"type":"moved","ply":2,"from":"j7","to":"j6","clock":{"red_ms":6000000,"blue_ms":6000000}}'),
	('9016f03c-8280-4c2c-bb56-b95f99f6302b', 1, 1, '2027-01-04 04:31:04.15+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":"b57893fa-93af-468e-a9e2-0b77e3187250","origin":"created"}'),
	('9016f03c-8280-4c2c-bb56-b95f99f6302b', 2, 1, '2027-01-04 04:31:04.15+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('9016f03c-8280-4c2c-bb56-b95f99f6302b', 3, 1, '2027-01-04 04:31:04.15+00', '{"type":"joined","side":"blue","player":{"account":"b57893fa-93af-468e-a9e2-0b77e3187250"}}'),
	('9016f03c-8280-4c2c-bb56-b95f99f6302b', 4, 1, '2027-01-04 04:31:04.15+00', '{"type":"ready","side":"blue","setup":{"c7":"scout","d7":"miner","g7":"marshal","h7":"miner","a8":"general","e8":"spy","i9":"bomb","j9":"scout","i10":"flag","j10":"bomb"}}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 1, 1, '2027-01-04 04:31:04.161+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":{"import":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 2, 1, '2027-01-04 04:31:04.161+00', '{"type":"joined","side":"red","player":{"imported":"Åse"}}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 3, 1, '2027-01-04 04:31:04.161+00', '{"type":"joined","side":"blue","player":{"imported":"Bo"}}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 4, 1, '2027-01-04 04:31:04.161+00', '{"type":"ready","side":"red","setup":{"a1":"lieutenant","b1":"miner","c1":"scout","d1":"bomb","e1":"miner","f1":"bomb","g1":"scout","h1":"scout","i1":"colonel","j1":"miner","a2":"major","b2":"bomb","c2":"sergeant","d2":"bomb","e2":"captain","f2":"scout","g2":"colonel","h2":"flag","i2":"lieutenant","j2":"spy","a3":"bomb","b3":"scout","c3":"captain","d3":"major","e3":"sergeant","f3":"scout","g3":"captain","h3":"scout","i3":"miner","j3":"general","a4":"sergeant","b4":"scout","c4":"marshal","d4":"miner","e4":"bomb","f4":"lieutenant","g4":"sergeant","h4":"major","i4":"lieutenant","j4":"captain"}}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 5, 1, '2027-01-04 04:31:04.161+00', '{"type":"ready","side":"blue","setup":{"a7":"lieutenant","b7":"major","c7":"miner","d7":"scout","e7":"colonel","f7":"sergeant","g7":"captain","h7":"major","i7":"sergeant","j7":"sergeant","a8":"scout","b8":"scout","c8":"marshal","d8":"lieutenant","e8":"captain","f8":"scout","g8":"spy","h8":"bomb","i8":"bomb","j8":"bomb","a9":"lieutenant","b9":"captain","c9":"major","d9":"miner","e9":"bomb","f9":"general","g9":"miner","h9":"lieutenant","i9":"scout","j9":"captain","a10":"scout","b10":"scout","c10":"sergeant","d10":"scout","e10":"miner","f10":"bomb","g10":"flag","h10":"bomb","i10":"miner","j10":"colonel"}}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 6, 1, '2027-01-04 04:31:04.161+00', '{"type":"started"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 7, 1, NULL, '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 8, 1, NULL, '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 9, 1, NULL, '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 10, 1, NULL, '{"type":"moved","ply":4,"from":"f7","to":"f6"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 11, 1, NULL, '{"type":"moved","ply":5,"from":"i4","to":"j4"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 12, 1, NULL, '{"type":"moved","ply":6,"from":"e6","to":"e5"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 13, 1, NULL, '{"type":"moved","ply":7,"from":"j4","to":"j5"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 14, 1, NULL, '{"type":"moved","ply":8,"from":"f6","to":"f5"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 15, 1, NULL, '{"type":"moved","ply":9,"from":"j6","to":"i6"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 16, 1, NULL, '{"type":"moved","ply":10,"from":"f5","to":"f4","fight":{"attacker":"sergeant","defender":"lieutenant","outcome":"defender_wins"}}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 17, 1, NULL, '{"type":"moved","ply":11,"from":"j5","to":"j6"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 18, 1, NULL, '{"type":"moved","ply":12,"from":"g7","to":"f7"}'),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 19, 1, '2027-01-04 04:31:04.161+00', '{"type":"finished","result":{"winner":null,"reason":"move_limit"},"by":null}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 1, 1, '2027-01-04 04:31:04.802+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":"a289fefb-9f09-48dc-ae32-18f26dac739e","origin":"created","practice":{"game":"9d623b0e-b278-4279-96e2-7cf7609a4fa4","ply":6}}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 2, 1, '2027-01-04 04:31:04.802+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 3, 1, '2027-01-04 04:31:04.809+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 4, 1, '2027-01-04 04:31:04.809+00', '{"type":"ready","side":"red","setup":{"a1":"lieutenant","b1":"miner","c1":"scout","d1":"bomb","e1":"miner","f1":"bomb","g1":"scout","h1":"scout","i1":"colonel","j1":"miner","a2":"major","b2":"bomb","c2":"sergeant","d2":"bomb","e2":"captain","f2":"scout","g2":"colonel","h2":"flag","i2":"lieutenant","j2":"spy","a3":"bomb","b3":"scout","c3":"captain","d3":"major","e3":"sergeant","f3":"scout","g3":"captain","h3":"scout","i3":"miner","j3":"general","a4":"sergeant","b4":"scout","c4":"marshal","d4":"miner","e4":"bomb","f4":"lieutenant","g4":"sergeant","h4":"major","i4":"lieutenant","j4":"captain"}}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 5, 1, '2027-01-04 04:31:04.809+00', '{"type":"ready","side":"blue","setup":{"a7":"lieutenant","b7":"major","c7":"miner","d7":"scout","e7":"colonel","f7":"sergeant","g7":"captain","h7":"major","i7":"sergeant","j7":"sergeant","a8":"scout","b8":"scout","c8":"marshal","d8":"lieutenant","e8":"captain","f8":"scout","g8":"spy","h8":"bomb","i8":"bomb","j8":"bomb","a9":"lieutenant","b9":"captain","c9":"major","d9":"miner","e9":"bomb","f9":"general","g9":"miner","h9":"lieutenant","i9":"scout","j9":"captain","a10":"scout","b10":"scout","c10":"sergeant","d10":"scout","e10":"miner","f10":"bomb","g10":"flag","h10":"bomb","i10":"miner","j10":"colonel"}}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 6, 1, '2027-01-04 04:31:04.809+00', '{"type":"started"}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 7, 1, '2027-01-04 04:31:04.809+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 8, 1, '2027-01-04 04:31:04.809+00', '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 9, 1, '2027-01-04 04:31:04.809+00', '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 10, 1, '2027-01-04 04:31:04.809+00', '{"type":"moved","ply":4,"from":"f7","to":"f6"}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 11, 1, '2027-01-04 04:31:04.809+00', '{"type":"moved","ply":5,"from":"i4","to":"j4"}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 12, 1, '2027-01-04 04:31:04.809+00', '{"type":"moved","ply":6,"from":"e6","to":"e5"}'),
	('cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', 1, 1, '2027-01-04 04:31:05.021+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created","tournament":{"id":"236bba31-2c9b-4789-b02e-02912ca394e2","round":1,"board":1,"setup_s":600}}'),
	('cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', 2, 1, '2027-01-04 04:31:05.021+00', '{"type":"joined","side":"red","player":{"account":"16514835-e42c-4cd1-a907-ef9b5e7b6002"}}'),
	('cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', 3, 1, '2027-01-04 04:31:05.021+00', '{"type":"joined","side":"blue","player":{"account":"1e291d2f-2dd1-498a-8f5e-00b69512287a"}}'),
	('06f0103d-9d69-4dff-827e-7be948b6f99b', 1, 1, '2027-01-04 04:31:06.039+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('06f0103d-9d69-4dff-827e-7be948b6f99b', 2, 1, '2027-01-04 04:31:06.039+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('6a18a96f-bd66-41ec-be9d-228be99d1418', 1, 1, '2027-01-04 04:31:06.044+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('6a18a96f-bd66-41ec-be9d-228be99d1418', 2, 1, '2027-01-04 04:31:06.044+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('6a18a96f-bd66-41ec-be9d-228be99d1418', 3, 1, '2027-01-04 04:31:06.048+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 1, 1, '2027-01-04 04:31:06.054+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 2, 1, '2027-01-04 04:31:06.054+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 3, 1, '2027-01-04 04:31:06.059+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 1, 1, '2027-01-04 04:31:06.066+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 2, 1, '2027-01-04 04:31:06.066+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 8, 1, '2027-01-04 04:31:06.185+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 13, 1, '2027-01-04 04:31:04.817+00', '{"type":"moved","ply":7,"from":"j6","to":"j7","fight":{"attacker":"captain","defender":"sergeant","outcome":"attacker_wins"}}'),
	('cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', 4, 1, '2027-01-04 04:31:05.035+00', '{"type":"ready","side":"red","setup":{"h1":"flag","e2":"miner","f2":"marshal","g2":"spy","h2":"bomb","a4":"scout","g4":"scout","h4":"general"}}'),
	('cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', 5, 1, '2027-01-04 04:31:05.04+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","c7":"general","e8":"marshal","g8":"spy","c9":"scout","f9":"bomb","e10":"miner","f10":"flag"}}'),
	('cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', 6, 1, '2027-01-04 04:31:05.04+00', '{"type":"started"}'),
	('cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', 7, 1, '2027-01-04 04:31:05.043+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', 1, 1, '2027-01-04 04:31:05.106+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created","tournament":{"id":"4000a1fd-6109-4d8d-b723-fd546d1b87ff","round":1,"board":1,"setup_s":600}}'),
	('b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', 2, 1, '2027-01-04 04:31:05.106+00', '{"type":"joined","side":"red","player":{"account":"565897e3-4416-4025-a9c2-acfb66f16e2e"}}'),
	('b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', 3, 1, '2027-01-04 04:31:05.106+00', '{"type":"joined","side":"blue","player":{"account":"16514835-e42c-4cd1-a907-ef9b5e7b6002"}}'),
	('b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', 4, 1, '2027-01-04 04:31:05.116+00', '{"type":"ready","side":"red","setup":{"g1":"scout","h1":"flag","i1":"miner","c2":"marshal","h2":"bomb","c3":"spy","j3":"general","i4":"scout"}}'),
	('b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', 5, 1, '2027-01-04 04:31:05.118+00', '{"type":"ready","side":"blue","setup":{"e7":"miner","h7":"marshal","b8":"scout","f8":"general","j8":"scout","d9":"bomb","f9":"spy","d10":"flag"}}'),
	('b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', 6, 1, '2027-01-04 04:31:05.118+00', '{"type":"started"}'),
	('b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', 7, 1, '2027-01-04 04:31:05.121+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 1, 1, '2027-01-04 04:31:05.163+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created","tournament":{"id":"4000a1fd-6109-4d8d-b723-fd546d1b87ff","round":2,"board":1,"setup_s":600}}'),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 2, 1, '2027-01-04 04:31:05.163+00', '{"type":"joined","side":"red","player":{"account":"1e291d2f-2dd1-498a-8f5e-00b69512287a"}}'),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 3, 1, '2027-01-04 04:31:05.163+00', '{"type":"joined","side":"blue","player":{"account":"565897e3-4416-4025-a9c2-acfb66f16e2e"}}'),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 4, 1, '2027-01-04 04:31:05.173+00', '{"type":"ready","side":"red","setup":{"b1":"flag","j1":"scout","b2":"bomb","b3":"general","c3":"miner","e3":"spy","b4":"scout","c4":"marshal"}}'),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 5, 1, '2027-01-04 04:31:05.176+00', '{"type":"ready","side":"blue","setup":{"c7":"marshal","i7":"scout","h8":"general","d9":"spy","g9":"bomb","h9":"miner","j9":"scout","g10":"flag"}}'),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 6, 1, '2027-01-04 04:31:05.176+00', '{"type":"started"}'),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 7, 1, '2027-01-04 04:31:05.181+00', '{"type":"moved","ply":1,"from":"b4","to":"b5","clock":{"red_ms":5999995,"blue_ms":6000000}}'),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 8, 1, '2027-01-04 04:31:05.185+00', '{"type":"moved","ply":2,"from":"i7","to":"i6","clock":{"red_ms":5999995,"blue_ms":5999996}}'),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 9, 1, '2027-01-04 04:31:05.189+00', '{"type":"finished","result":{"winner":null,"reason":"adjudicated"},"by":null}'),
	('0d6326b7-3faf-48a2-ab2c-87504186c861', 1, 1, '2027-01-04 04:31:05.248+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":true,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created"}'),
	('0d6326b7-3faf-48a2-ab2c-87504186c861', 2, 1, '2027-01-04 04:31:05.248+00', '{"type":"joined","side":"blue","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('0d6326b7-3faf-48a2-ab2c-87504186c861', 3, 1, '2027-01-04 04:31:05.254+00', '{"type":"joined","side":"red","player":{"account":"8fcc1912-7b47-48f9-abba-fe8617561216"}}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 1, 1, '2027-01-04 04:31:05.411+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 2, 1, '2027-01-04 04:31:05.411+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 3, 1, '2027-01-04 04:31:05.42+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 8, 1, '2027-01-04 04:31:05.436+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 9, 1, '2027-01-04 04:31:05.44+00', '{"type":"moved","ply":3,"from":"f5","to":"f6"}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 10, 1, '2027-01-04 04:31:05.444+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('2a1a6218-bb8f-44e4-b716-a62b983d5c60', 1, 1, '2027-01-04 04:31:05.655+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('2a1a6218-bb8f-44e4-b716-a62b983d5c60', 2, 1, '2027-01-04 04:31:05.655+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('f5af5ebc-6c15-48ce-abba-6c86185ef544', 1, 1, '2027-01-04 04:31:05.658+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('f5af5ebc-6c15-48ce-abba-6c86185ef544', 2, 1, '2027-01-04 04:31:05.658+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('f5af5ebc-6c15-48ce-abba-6c86185ef544', 3, 1, '2027-01-04 04:31:05.662+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 7, 1, '2027-01-04 04:31:05.698+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 8, 1, '2027-01-04 04:31:05.703+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 13, 1, '2027-01-04 04:31:05.767+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 6, 1, '2027-01-04 04:31:05.812+00', '{"type":"started"}'),
	('0d6326b7-3faf-48a2-ab2c-87504186c861', 4, 1, '2027-01-04 04:31:05.258+00', '{"type":"ready","side":"red","setup":{"a1":"scout","d1":"flag","d2":"bomb","g2":"spy","e3":"miner","f4":"marshal","h4":"general","j4":"scout"}}'),
	('0d6326b7-3faf-48a2-ab2c-87504186c861', 5, 1, '2027-01-04 04:31:05.261+00', '{"type":"ready","side":"blue","setup":{"d7":"general","i7":"scout","j7":"scout","a8":"marshal","a9":"bomb","b9":"miner","e9":"spy","a10":"flag"}}'),
	('0d6326b7-3faf-48a2-ab2c-87504186c861', 6, 1, '2027-01-04 04:31:05.261+00', '{"type":"started"}'),
	('0d6326b7-3faf-48a2-ab2c-87504186c861', 7, 1, '2027-01-04 04:31:05.263+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 4, 1, '2027-01-04 04:31:05.423+00', '{"type":"ready","side":"red","setup":{"c1":"bomb","d1":"flag","d2":"bomb","i2":"miner","c3":"miner","d3":"spy","g3":"scout","h3":"general","d4":"marshal","f4":"scout"}}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 5, 1, '2027-01-04 04:31:05.425+00', '{"type":"ready","side":"blue","setup":{"b7":"scout","c7":"general","j7":"scout","c8":"marshal","a9":"spy","d9":"bomb","i9":"miner","c10":"bomb","d10":"flag","g10":"miner"}}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 6, 1, '2027-01-04 04:31:05.425+00', '{"type":"started","sealed":true}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 7, 1, '2027-01-04 04:31:05.432+00', '{"type":"moved","ply":1,"from":"f4","to":"f5"}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 11, 1, '2027-01-04 04:31:05.448+00', '{"type":"moved","ply":5,"from":"f6","to":"f7"}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 12, 1, '2027-01-04 04:31:05.452+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 13, 1, '2027-01-04 04:31:05.461+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('f5af5ebc-6c15-48ce-abba-6c86185ef544', 4, 1, '2027-01-04 04:31:05.667+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"sergeant","c7":"scout","d7":"scout","e7":"lieutenant","f7":"scout","g7":"captain","h7":"major","i7":"lieutenant","j7":"lieutenant","a8":"sergeant","b8":"colonel","c8":"general","d8":"sergeant","e8":"bomb","f8":"scout","g8":"scout","h8":"miner","i8":"bomb","j8":"miner","a9":"captain","b9":"sergeant","c9":"bomb","d9":"colonel","e9":"marshal","f9":"scout","g9":"bomb","h9":"major","i9":"major","j9":"captain","a10":"miner","b10":"scout","c10":"miner","d10":"lieutenant","e10":"spy","f10":"bomb","g10":"flag","h10":"bomb","i10":"captain","j10":"miner"}}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 4, 1, '2027-01-04 04:31:05.678+00', '{"type":"ready","side":"red","setup":{"a1":"miner","b1":"miner","c1":"bomb","d1":"flag","e1":"bomb","f1":"miner","g1":"sergeant","h1":"captain","i1":"lieutenant","j1":"scout","a2":"scout","b2":"major","c2":"spy","d2":"bomb","e2":"captain","f2":"miner","g2":"bomb","h2":"sergeant","i2":"marshal","j2":"scout","a3":"lieutenant","b3":"miner","c3":"scout","d3":"colonel","e3":"scout","f3":"colonel","g3":"scout","h3":"bomb","i3":"captain","j3":"bomb","a4":"scout","b4":"sergeant","c4":"major","d4":"sergeant","e4":"captain","f4":"lieutenant","g4":"lieutenant","h4":"general","i4":"major","j4":"scout"}}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 5, 1, '2027-01-04 04:31:05.681+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"scout","c7":"captain","d7":"major","e7":"scout","f7":"major","g7":"captain","h7":"lieutenant","i7":"miner","j7":"scout","a8":"miner","b8":"colonel","c8":"general","d8":"scout","e8":"major","f8":"marshal","g8":"miner","h8":"colonel","i8":"captain","j8":"sergeant","a9":"bomb","b9":"scout","c9":"spy","d9":"lieutenant","e9":"captain","f9":"scout","g9":"bomb","h9":"lieutenant","i9":"scout","j9":"lieutenant","a10":"flag","b10":"bomb","c10":"bomb","d10":"miner","e10":"bomb","f10":"bomb","g10":"miner","h10":"sergeant","i10":"sergeant","j10":"sergeant"}}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 6, 1, '2027-01-04 04:31:05.681+00', '{"type":"started"}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 4, 1, '2027-01-04 04:31:05.69+00', '{"type":"ready","side":"red","setup":{"a1":"lieutenant","b1":"sergeant","c1":"miner","d1":"lieutenant","e1":"miner","f1":"bomb","g1":"spy","h1":"bomb","i1":"flag","j1":"bomb","a2":"miner","b2":"marshal","c2":"miner","d2":"sergeant","e2":"scout","f2":"colonel","g2":"scout","h2":"miner","i2":"bomb","j2":"major","a3":"sergeant","b3":"lieutenant","c3":"scout","d3":"bomb","e3":"captain","f3":"scout","g3":"general","h3":"colonel","i3":"bomb","j3":"major","a4":"scout","b4":"captain","c4":"sergeant","d4":"major","e4":"captain","f4":"captain","g4":"scout","h4":"scout","i4":"lieutenant","j4":"scout"}}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 5, 1, '2027-01-04 04:31:05.692+00', '{"type":"ready","side":"blue","setup":{"a7":"lieutenant","b7":"lieutenant","c7":"scout","d7":"major","e7":"scout","f7":"scout","g7":"miner","h7":"sergeant","i7":"scout","j7":"captain","a8":"marshal","b8":"sergeant","c8":"colonel","d8":"general","e8":"major","f8":"scout","g8":"lieutenant","h8":"colonel","i8":"captain","j8":"scout","a9":"sergeant","b9":"sergeant","c9":"major","d9":"bomb","e9":"bomb","f9":"bomb","g9":"miner","h9":"miner","i9":"scout","j9":"spy","a10":"lieutenant","b10":"miner","c10":"bomb","d10":"flag","e10":"bomb","f10":"captain","g10":"captain","h10":"scout","i10":"bomb","j10":"miner"}}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 6, 1, '2027-01-04 04:31:05.692+00', '{"type":"started"}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 9, 1, '2027-01-04 04:31:05.709+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 10, 1, '2027-01-04 04:31:05.714+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 11, 1, '2027-01-04 04:31:05.719+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 12, 1, '2027-01-04 04:31:05.724+00', '{"type":"moved","ply":6,"from":"i6","to":"i5","fight":{"attacker":"miner","defender":"major","outcome":"defender_wins"}}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 13, 1, '2027-01-04 04:31:05.728+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 14, 1, '2027-01-04 04:31:05.733+00', '{"type":"moved","ply":8,"from":"f7","to":"f6"}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 7, 1, '2027-01-04 04:31:05.738+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 8, 1, '2027-01-04 04:31:05.743+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 9, 1, '2027-01-04 04:31:05.748+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"captain","outcome":"defender_wins"}}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 10, 1, '2027-01-04 04:31:05.753+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 11, 1, '2027-01-04 04:31:05.757+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 12, 1, '2027-01-04 04:31:05.762+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 4, 1, '2027-01-04 04:31:05.81+00', '{"type":"ready","side":"red","setup":{"a1":"sergeant","b1":"bomb","c1":"flag","d1":"bomb","e1":"spy","f1":"scout","g1":"miner","h1":"bomb","i1":"scout","j1":"captain","a2":"lieutenant","b2":"lieutenant","c2":"bomb","d2":"scout","e2":"lieutenant","f2":"miner","g2":"captain","h2":"miner","i2":"scout","j2":"bomb","a3":"sergeant","b3":"bomb","c3":"colonel","d3":"marshal","e3":"scout","f3":"sergeant","g3":"miner","h3":"general","i3":"captain","j3":"scout","a4":"scout","b4":"scout","c4":"colonel","d4":"major","e4":"sergeant","f4":"lieutenant","g4":"miner","h4":"major","i4":"captain","j4":"major"}}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 5, 1, '2027-01-04 04:31:05.812+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"scout","c7":"scout","d7":"major","e7":"miner","f7":"lieutenant","g7":"scout","h7":"colonel","i7":"lieutenant","j7":"scout","a8":"scout","b8":"major","c8":"miner","d8":"colonel","e8":"general","f8":"captain","g8":"scout","h8":"spy","i8":"lieutenant","j8":"bomb","a9":"captain","b9":"sergeant","c9":"captain","d9":"captain","e9":"bomb","f9":"major","g9":"scout","h9":"marshal","i9":"miner","j9":"miner","a10":"sergeant","b10":"bomb","c10":"miner","d10":"bomb","e10":"flag","f10":"bomb","g10":"bomb","h10":"lieutenant","i10":"sergeant","j10":"sergeant"}}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 1, 1, '2027-01-04 04:31:05.669+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 2, 1, '2027-01-04 04:31:05.669+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('9007d592-ca23-426a-acc3-69cd29b50014', 3, 1, '2027-01-04 04:31:05.676+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 1, 1, '2027-01-04 04:31:05.683+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 2, 1, '2027-01-04 04:31:05.683+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 3, 1, '2027-01-04 04:31:05.687+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('aa45f12f-72ed-4cf0-94a5-355568186faf', 1, 1, '2027-01-04 04:31:05.778+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('aa45f12f-72ed-4cf0-94a5-355568186faf', 2, 1, '2027-01-04 04:31:05.778+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('08109e1e-1974-412d-9775-dcee9253b92e', 1, 1, '2027-01-04 04:31:05.782+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('08109e1e-1974-412d-9775-dcee9253b92e', 2, 1, '2027-01-04 04:31:05.782+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('08109e1e-1974-412d-9775-dcee9253b92e', 3, 1, '2027-01-04 04:31:05.785+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 1, 1, '2027-01-04 04:31:05.792+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 2, 1, '2027-01-04 04:31:05.792+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 3, 1, '2027-01-04 04:31:05.796+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 1, 1, '2027-01-04 04:31:05.803+00', '{"type":"created","ruleset":"animals","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"animals","lakes":false,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":false,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 2, 1, '2027-01-04 04:31:05.803+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 3, 1, '2027-01-04 04:31:05.808+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('ef3f25b8-6814-4c5b-8f83-9b45d107804d', 1, 1, '2027-01-04 04:31:05.9+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('ef3f25b8-6814-4c5b-8f83-9b45d107804d', 2, 1, '2027-01-04 04:31:05.9+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('dee5c06f-cc90-46b8-b9f1-09211fb045a7', 1, 1, '2027-01-04 04:31:05.904+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('dee5c06f-cc90-46b8-b9f1-09211fb045a7', 2, 1, '2027-01-04 04:31:05.904+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('dee5c06f-cc90-46b8-b9f1-09211fb045a7', 3, 1, '2027-01-04 04:31:05.908+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 1, 1, '2027-01-04 04:31:05.915+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 2, 1, '2027-01-04 04:31:05.915+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 3, 1, '2027-01-04 04:31:05.918+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 1, 1, '2027-01-04 04:31:05.926+00', '{"type":"created","ruleset":"tournament","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 2, 1, '2027-01-04 04:31:05.926+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 3, 1, '2027-01-04 04:31:05.929+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 14, 1, '2027-01-04 04:31:05.772+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"captain","defender":"major","outcome":"defender_wins"}}'),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 15, 1, '2027-01-04 04:31:05.774+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('08109e1e-1974-412d-9775-dcee9253b92e', 4, 1, '2027-01-04 04:31:05.79+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"lieutenant","c7":"lieutenant","d7":"scout","e7":"scout","f7":"sergeant","g7":"miner","h7":"miner","i7":"lieutenant","j7":"sergeant","a8":"scout","b8":"scout","c8":"captain","d8":"miner","e8":"major","f8":"general","g8":"scout","h8":"captain","i8":"scout","j8":"major","a9":"major","b9":"scout","c9":"miner","d9":"bomb","e9":"bomb","f9":"spy","g9":"bomb","h9":"colonel","i9":"marshal","j9":"sergeant","a10":"miner","b10":"bomb","c10":"bomb","d10":"flag","e10":"bomb","f10":"scout","g10":"colonel","h10":"captain","i10":"sergeant","j10":"lieutenant"}}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 4, 1, '2027-01-04 04:31:05.798+00', '{"type":"ready","side":"red","setup":{"a1":"bomb","b1":"flag","c1":"bomb","d1":"spy","e1":"scout","f1":"bomb","g1":"sergeant","h1":"colonel","i1":"miner","j1":"lieutenant","a2":"miner","b2":"bomb","c2":"scout","d2":"major","e2":"general","f2":"bomb","g2":"miner","h2":"bomb","i2":"scout","j2":"lieutenant","a3":"sergeant","b3":"captain","c3":"scout","d3":"scout","e3":"captain","f3":"colonel","g3":"miner","h3":"major","i3":"scout","j3":"captain","a4":"captain","b4":"lieutenant","c4":"miner","d4":"marshal","e4":"major","f4":"scout","g4":"sergeant","h4":"sergeant","i4":"scout","j4":"lieutenant"}}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 5, 1, '2027-01-04 04:31:05.801+00', '{"type":"ready","side":"blue","setup":{"a7":"sergeant","b7":"lieutenant","c7":"major","d7":"major","e7":"scout","f7":"scout","g7":"scout","h7":"captain","i7":"sergeant","j7":"colonel","a8":"scout","b8":"scout","c8":"general","d8":"spy","e8":"colonel","f8":"marshal","g8":"scout","h8":"captain","i8":"sergeant","j8":"bomb","a9":"lieutenant","b9":"scout","c9":"bomb","d9":"lieutenant","e9":"sergeant","f9":"captain","g9":"bomb","h9":"scout","i9":"miner","j9":"miner","a10":"miner","b10":"major","c10":"miner","d10":"lieutenant","e10":"captain","f10":"bomb","g10":"flag","h10":"bomb","i10":"miner","j10":"bomb"}}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 6, 1, '2027-01-04 04:31:05.801+00', '{"type":"started"}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 8, 1, '2027-01-04 04:31:05.823+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 9, 1, '2027-01-04 04:31:05.828+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"lieutenant","defender":"colonel","outcome":"defender_wins"}}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 10, 1, '2027-01-04 04:31:05.833+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 11, 1, '2027-01-04 04:31:05.837+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 12, 1, '2027-01-04 04:31:05.842+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 7, 1, '2027-01-04 04:31:05.857+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 8, 1, '2027-01-04 04:31:05.862+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 9, 1, '2027-01-04 04:31:05.867+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"major","defender":"scout","outcome":"attacker_wins"}}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 10, 1, '2027-01-04 04:31:05.872+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 11, 1, '2027-01-04 04:31:05.877+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 7, 1, '2027-01-04 04:31:05.94+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 8, 1, '2027-01-04 04:31:05.945+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 9, 1, '2027-01-04 04:31:05.951+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"lieutenant","defender":"scout","outcome":"attacker_wins"}}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 13, 1, '2027-01-04 04:31:05.986+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"lieutenant","defender":"bomb","outcome":"defender_wins"}}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 14, 1, '2027-01-04 04:31:05.991+00', '{"type":"moved","ply":8,"from":"i5","to":"i4","fight":{"attacker":"lieutenant","defender":"scout","outcome":"attacker_wins"}}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 7, 1, '2027-01-04 04:31:05.996+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 10, 1, '2027-01-04 04:31:06.012+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 11, 1, '2027-01-04 04:31:06.017+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 14, 1, '2027-01-04 04:31:06.033+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"sergeant","defender":"captain","outcome":"defender_wins"}}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 15, 1, '2027-01-04 04:31:06.035+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('6a18a96f-bd66-41ec-be9d-228be99d1418', 4, 1, '2027-01-04 04:31:06.052+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","h7":"general","b8":"marshal","i8":"scout","a9":"bomb","g9":"miner","i9":"spy","a10":"flag"}}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 4, 1, '2027-01-04 04:31:06.061+00', '{"type":"ready","side":"red","setup":{"c1":"flag","g1":"miner","c2":"bomb","g2":"spy","c3":"marshal","g3":"scout","i3":"general","b4":"scout"}}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 5, 1, '2027-01-04 04:31:06.063+00', '{"type":"ready","side":"blue","setup":{"f7":"scout","h7":"marshal","i7":"scout","d8":"miner","g8":"spy","a9":"bomb","f9":"general","a10":"flag"}}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 6, 1, '2027-01-04 04:31:06.063+00', '{"type":"started"}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 4, 1, '2027-01-04 04:31:06.072+00', '{"type":"ready","side":"red","setup":{"g1":"flag","i1":"miner","g2":"bomb","g3":"scout","h3":"spy","b4":"scout","d4":"general","g4":"marshal"}}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 5, 1, '2027-01-04 04:31:06.074+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","f7":"scout","g7":"general","b8":"marshal","i8":"spy","a9":"bomb","a10":"flag","h10":"miner"}}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 6, 1, '2027-01-04 04:31:06.074+00', '{"type":"started"}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 7, 1, '2027-01-04 04:31:06.078+00', '{"type":"moved","ply":1,"from":"b4","to":"b5"}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 8, 1, '2027-01-04 04:31:06.082+00', '{"type":"moved","ply":2,"from":"i7","to":"i6"}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 9, 1, '2027-01-04 04:31:06.086+00', '{"type":"moved","ply":3,"from":"b5","to":"b6"}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 10, 1, '2027-01-04 04:31:06.09+00', '{"type":"moved","ply":4,"from":"i6","to":"i5"}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 11, 1, '2027-01-04 04:31:06.094+00', '{"type":"moved","ply":5,"from":"b6","to":"b7"}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 12, 1, '2027-01-04 04:31:06.098+00', '{"type":"moved","ply":6,"from":"i5","to":"i4"}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 8, 1, '2027-01-04 04:31:06.115+00', '{"type":"moved","ply":2,"from":"f7","to":"f6"}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 9, 1, '2027-01-04 04:31:06.118+00', '{"type":"moved","ply":3,"from":"b5","to":"b6"}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 13, 1, '2027-01-04 04:31:06.134+00', '{"type":"moved","ply":7,"from":"b7","to":"b8","fight":{"attacker":"scout","defender":"marshal","outcome":"defender_wins"}}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 14, 1, '2027-01-04 04:31:06.138+00', '{"type":"moved","ply":8,"from":"f4","to":"f3"}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 15, 1, '2027-01-04 04:31:06.14+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 5, 1, '2027-01-04 04:31:06.177+00', '{"type":"ready","side":"blue","setup":{"j7":"scout","b8":"general","d8":"spy","g8":"miner","h8":"scout","j8":"marshal","b9":"miner","g9":"bomb","f10":"bomb","g10":"flag"}}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 6, 1, '2027-01-04 04:31:06.177+00', '{"type":"started"}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 7, 1, '2027-01-04 04:31:06.181+00', '{"type":"moved","ply":1,"from":"b4","to":"b5"}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 7, 1, '2027-01-04 04:31:05.818+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 13, 1, '2027-01-04 04:31:05.847+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('8f85b378-8cee-450c-a877-a0325af27e39', 14, 1, '2027-01-04 04:31:05.852+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"colonel","defender":"captain","outcome":"attacker_wins"}}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 12, 1, '2027-01-04 04:31:05.883+00', '{"type":"moved","ply":6,"from":"i6","to":"i5"}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 13, 1, '2027-01-04 04:31:05.888+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"major","defender":"bomb","outcome":"defender_wins"}}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 14, 1, '2027-01-04 04:31:05.894+00', '{"type":"moved","ply":8,"from":"i5","to":"i4","fight":{"attacker":"lieutenant","defender":"captain","outcome":"defender_wins"}}'),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 15, 1, '2027-01-04 04:31:05.896+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('dee5c06f-cc90-46b8-b9f1-09211fb045a7', 4, 1, '2027-01-04 04:31:05.912+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"captain","c7":"lieutenant","d7":"marshal","e7":"scout","f7":"lieutenant","g7":"captain","h7":"colonel","i7":"lieutenant","j7":"major","a8":"lieutenant","b8":"bomb","c8":"scout","d8":"colonel","e8":"captain","f8":"major","g8":"general","h8":"scout","i8":"miner","j8":"captain","a9":"scout","b9":"scout","c9":"bomb","d9":"miner","e9":"scout","f9":"major","g9":"spy","h9":"miner","i9":"miner","j9":"bomb","a10":"scout","b10":"bomb","c10":"flag","d10":"bomb","e10":"sergeant","f10":"bomb","g10":"sergeant","h10":"sergeant","i10":"miner","j10":"sergeant"}}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 4, 1, '2027-01-04 04:31:05.921+00', '{"type":"ready","side":"red","setup":{"a1":"miner","b1":"bomb","c1":"scout","d1":"bomb","e1":"captain","f1":"captain","g1":"bomb","h1":"flag","i1":"bomb","j1":"miner","a2":"captain","b2":"sergeant","c2":"miner","d2":"lieutenant","e2":"bomb","f2":"miner","g2":"miner","h2":"bomb","i2":"colonel","j2":"sergeant","a3":"captain","b3":"marshal","c3":"scout","d3":"sergeant","e3":"scout","f3":"general","g3":"major","h3":"spy","i3":"colonel","j3":"scout","a4":"sergeant","b4":"scout","c4":"major","d4":"scout","e4":"scout","f4":"lieutenant","g4":"major","h4":"lieutenant","i4":"scout","j4":"lieutenant"}}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 5, 1, '2027-01-04 04:31:05.923+00', '{"type":"ready","side":"blue","setup":{"a7":"sergeant","b7":"scout","c7":"scout","d7":"captain","e7":"captain","f7":"lieutenant","g7":"lieutenant","h7":"scout","i7":"lieutenant","j7":"scout","a8":"spy","b8":"scout","c8":"sergeant","d8":"colonel","e8":"captain","f8":"general","g8":"sergeant","h8":"marshal","i8":"scout","j8":"bomb","a9":"sergeant","b9":"scout","c9":"bomb","d9":"major","e9":"scout","f9":"colonel","g9":"miner","h9":"bomb","i9":"miner","j9":"miner","a10":"lieutenant","b10":"bomb","c10":"flag","d10":"bomb","e10":"miner","f10":"captain","g10":"major","h10":"miner","i10":"major","j10":"bomb"}}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 6, 1, '2027-01-04 04:31:05.923+00', '{"type":"started"}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 4, 1, '2027-01-04 04:31:05.932+00', '{"type":"ready","side":"red","setup":{"a1":"major","b1":"bomb","c1":"bomb","d1":"flag","e1":"bomb","f1":"major","g1":"scout","h1":"scout","i1":"lieutenant","j1":"bomb","a2":"captain","b2":"bomb","c2":"miner","d2":"bomb","e2":"miner","f2":"scout","g2":"spy","h2":"major","i2":"miner","j2":"miner","a3":"miner","b3":"sergeant","c3":"colonel","d3":"general","e3":"scout","f3":"captain","g3":"scout","h3":"sergeant","i3":"scout","j3":"captain","a4":"sergeant","b4":"lieutenant","c4":"lieutenant","d4":"colonel","e4":"sergeant","f4":"lieutenant","g4":"marshal","h4":"captain","i4":"scout","j4":"scout"}}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 5, 1, '2027-01-04 04:31:05.934+00', '{"type":"ready","side":"blue","setup":{"a7":"captain","b7":"captain","c7":"captain","d7":"marshal","e7":"major","f7":"lieutenant","g7":"scout","h7":"bomb","i7":"scout","j7":"sergeant","a8":"sergeant","b8":"scout","c8":"scout","d8":"lieutenant","e8":"scout","f8":"major","g8":"scout","h8":"general","i8":"bomb","j8":"captain","a9":"bomb","b9":"lieutenant","c9":"miner","d9":"colonel","e9":"colonel","f9":"bomb","g9":"major","h9":"spy","i9":"scout","j9":"scout","a10":"miner","b10":"miner","c10":"sergeant","d10":"miner","e10":"bomb","f10":"flag","g10":"bomb","h10":"sergeant","i10":"miner","j10":"lieutenant"}}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 6, 1, '2027-01-04 04:31:05.934+00', '{"type":"started"}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 10, 1, '2027-01-04 04:31:05.965+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 11, 1, '2027-01-04 04:31:05.973+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 12, 1, '2027-01-04 04:31:05.98+00', '{"type":"moved","ply":6,"from":"i6","to":"i5"}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 8, 1, '2027-01-04 04:31:06.002+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 9, 1, '2027-01-04 04:31:06.007+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"scout","defender":"sergeant","outcome":"defender_wins"}}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 12, 1, '2027-01-04 04:31:06.023+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('79a68856-361e-4382-8b36-35f09722a7e5', 13, 1, '2027-01-04 04:31:06.028+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 13, 1, '2027-01-04 04:31:06.102+00', '{"type":"moved","ply":7,"from":"b7","to":"b8"}'),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 14, 1, '2027-01-04 04:31:06.106+00', '{"type":"moved","ply":8,"from":"i4","to":"i3","fight":{"attacker":"scout","defender":"general","outcome":"defender_wins"}}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 7, 1, '2027-01-04 04:31:06.11+00', '{"type":"moved","ply":1,"from":"b4","to":"b5"}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 10, 1, '2027-01-04 04:31:06.122+00', '{"type":"moved","ply":4,"from":"f6","to":"f5"}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 11, 1, '2027-01-04 04:31:06.127+00', '{"type":"moved","ply":5,"from":"b6","to":"b7"}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 12, 1, '2027-01-04 04:31:06.13+00', '{"type":"moved","ply":6,"from":"f5","to":"f4"}'),
	('1ea52a3d-e8dd-460c-9b9c-bfe8fb7da83f', 4, 1, '2027-01-04 04:31:06.155+00', '{"type":"ready","side":"blue","setup":{"b7":"scout","h7":"marshal","g8":"general","a9":"bomb","f9":"scout","g9":"spy","a10":"flag","b10":"bomb","h10":"miner","i10":"miner"}}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 4, 1, '2027-01-04 04:31:06.164+00', '{"type":"ready","side":"red","setup":{"a1":"flag","b1":"bomb","e1":"miner","a2":"bomb","a3":"miner","d3":"spy","f3":"general","g3":"marshal","b4":"scout","h4":"scout"}}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 5, 1, '2027-01-04 04:31:06.166+00', '{"type":"ready","side":"blue","setup":{"h7":"miner","j7":"scout","d8":"spy","j8":"scout","a9":"bomb","b9":"marshal","g9":"miner","a10":"flag","b10":"bomb","j10":"general"}}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 6, 1, '2027-01-04 04:31:06.166+00', '{"type":"started"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 4, 1, '2027-01-04 04:31:06.175+00', '{"type":"ready","side":"red","setup":{"f1":"bomb","g1":"flag","h1":"spy","j1":"miner","c2":"miner","g2":"bomb","d3":"marshal","f3":"general","e4":"scout","i4":"scout"}}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 9, 1, '2027-01-04 04:31:06.19+00', '{"type":"moved","ply":3,"from":"b5","to":"b6"}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 10, 1, '2027-01-04 04:31:06.194+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 11, 1, '2027-01-04 04:31:06.198+00', '{"type":"moved","ply":5,"from":"b6","to":"b7"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 10, 1, '2027-01-04 04:31:06.227+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 11, 1, '2027-01-04 04:31:06.231+00', '{"type":"moved","ply":5,"from":"i6","to":"i7"}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 4, 1, '2027-01-04 04:31:06.287+00', '{"type":"ready","side":"red","setup":{"c1":"lieutenant","d1":"bomb","e1":"flag","i1":"scout","e2":"bomb","f2":"major","g2":"captain","h2":"miner","a3":"marshal","c3":"scout","e3":"captain","g3":"colonel","h3":"general","j3":"scout","a4":"lieutenant","c4":"sergeant","e4":"sergeant","g4":"miner","h4":"spy","i4":"scout"}}'),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 3, 1, '2027-01-04 04:31:06.069+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('90f4b277-73ef-47f7-acf6-bcce76225356', 1, 1, '2027-01-04 04:31:06.247+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"marshal":1,"general":1,"colonel":1,"major":1,"captain":2,"lieutenant":2,"sergeant":2,"miner":2,"scout":4,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('90f4b277-73ef-47f7-acf6-bcce76225356', 2, 1, '2027-01-04 04:31:06.247+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('cfb3f7d9-90e6-4b22-9a87-11c09bd684e0', 1, 1, '2027-01-04 04:31:06.253+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"marshal":1,"general":1,"colonel":1,"major":1,"captain":2,"lieutenant":2,"sergeant":2,"miner":2,"scout":4,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('cfb3f7d9-90e6-4b22-9a87-11c09bd684e0', 2, 1, '2027-01-04 04:31:06.253+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('cfb3f7d9-90e6-4b22-9a87-11c09bd684e0', 3, 1, '2027-01-04 04:31:06.262+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 1, 1, '2027-01-04 04:31:06.269+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"marshal":1,"general":1,"colonel":1,"major":1,"captain":2,"lieutenant":2,"sergeant":2,"miner":2,"scout":4,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 2, 1, '2027-01-04 04:31:06.269+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 3, 1, '2027-01-04 04:31:06.273+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 1, 1, '2027-01-04 04:31:06.281+00', '{"type":"created","ruleset":"lightning","rules":{"army":{"marshal":1,"general":1,"colonel":1,"major":1,"captain":2,"lieutenant":2,"sergeant":2,"miner":2,"scout":4,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":true,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200,"variant":{"one_time_bombs":true,"defuser":"scout","captain_double_step":true,"rescues":2,"rescue_bombs":true}},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 2, 1, '2027-01-04 04:31:06.281+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 3, 1, '2027-01-04 04:31:06.284+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 3, 1, '2027-01-04 04:31:06.397+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('53bf9423-165e-4100-9f4c-b5f85a3a49a2', 1, 1, '2027-01-04 04:31:06.503+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":"2974549a-643f-4986-979d-27abc80e6938","origin":"created"}'),
	('53bf9423-165e-4100-9f4c-b5f85a3a49a2', 2, 1, '2027-01-04 04:31:06.503+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('53bf9423-165e-4100-9f4c-b5f85a3a49a2', 3, 1, '2027-01-04 04:31:06.503+00', '{"type":"joined","side":"blue","player":{"account":"2974549a-643f-4986-979d-27abc80e6938"}}'),
	('53bf9423-165e-4100-9f4c-b5f85a3a49a2', 4, 1, '2027-01-04 04:31:06.503+00', '{"type":"ready","side":"blue","setup":{"e7":"miner","f7":"scout","i7":"miner","j7":"general","h8":"scout","j8":"spy","i9":"marshal","j9":"bomb","i10":"bomb","j10":"flag"}}'),
	('dade82b9-76ec-4f49-aa1c-dedfa8279e22', 1, 1, '2027-01-04 04:31:06.506+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('dade82b9-76ec-4f49-aa1c-dedfa8279e22', 2, 1, '2027-01-04 04:31:06.506+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('dade82b9-76ec-4f49-aa1c-dedfa8279e22', 3, 1, '2027-01-04 04:31:06.511+00', '{"type":"joined","side":"blue","player":{"account":"c8eb2f19-5189-4788-8425-fb75198efada"}}'),
	('dade82b9-76ec-4f49-aa1c-dedfa8279e22', 4, 1, '2027-01-04 04:31:06.514+00', '{"type":"finished","result":{"winner":null,"reason":"aborted"},"by":"blue"}'),
	('9de74446-6587-44e1-87de-c9a54b259d2c', 1, 1, '2027-01-04 04:31:06.519+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":true,"clock":{"initial_s":6000,"increment_s":0,"per_move_s":null},"invited":null,"origin":"created"}'),
	('9de74446-6587-44e1-87de-c9a54b259d2c', 2, 1, '2027-01-04 04:31:06.519+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('9de74446-6587-44e1-87de-c9a54b259d2c', 3, 1, '2027-01-04 04:31:06.523+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 1, 1, '2027-01-04 04:31:06.565+00', '{"type":"created","ruleset":"free","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":5,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":{"import":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 2, 1, '2027-01-04 04:31:06.565+00', '{"type":"joined","side":"red","player":{"imported":"ada"}}'),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 3, 1, '2027-01-04 04:31:06.565+00', '{"type":"joined","side":"blue","player":{"imported":"bob"}}'),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 4, 1, '2027-01-04 04:31:06.565+00', '{"type":"ready","side":"red","setup":{"a1":"flag","a2":"bomb","e3":"spy","f3":"miner","a4":"scout","b4":"scout","e4":"marshal","f4":"general"}}'),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 5, 1, '2027-01-04 04:31:06.565+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","e7":"general","f7":"marshal","i7":"miner","j7":"scout","f8":"spy","b9":"flag","c9":"bomb"}}'),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 6, 1, '2027-01-04 04:31:06.565+00', '{"type":"started"}'),
	('1ea749da-5f56-4150-a21b-d528f218f29d', 1, 1, '2027-01-04 04:31:06.143+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('1ea749da-5f56-4150-a21b-d528f218f29d', 2, 1, '2027-01-04 04:31:06.143+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('1ea52a3d-e8dd-460c-9b9c-bfe8fb7da83f', 1, 1, '2027-01-04 04:31:06.147+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('1ea52a3d-e8dd-460c-9b9c-bfe8fb7da83f', 2, 1, '2027-01-04 04:31:06.147+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('1ea52a3d-e8dd-460c-9b9c-bfe8fb7da83f', 3, 1, '2027-01-04 04:31:06.151+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 1, 1, '2027-01-04 04:31:06.157+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 2, 1, '2027-01-04 04:31:06.157+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 3, 1, '2027-01-04 04:31:06.161+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 1, 1, '2027-01-04 04:31:06.168+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 2, 1, '2027-01-04 04:31:06.168+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 3, 1, '2027-01-04 04:31:06.172+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('0f7b92b9-4239-42a4-b8c3-6840e6f77c11', 1, 1, '2027-01-04 04:31:06.365+00', '{"type":"created","ruleset":"ucc","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":1000},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('0f7b92b9-4239-42a4-b8c3-6840e6f77c11', 2, 1, '2027-01-04 04:31:06.365+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('9a1c0f04-d871-44b2-92f7-aed20cb2c3be', 1, 1, '2027-01-04 04:31:06.369+00', '{"type":"created","ruleset":"ucc","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":1000},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('9a1c0f04-d871-44b2-92f7-aed20cb2c3be', 2, 1, '2027-01-04 04:31:06.369+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('9a1c0f04-d871-44b2-92f7-aed20cb2c3be', 3, 1, '2027-01-04 04:31:06.372+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 1, 1, '2027-01-04 04:31:06.378+00', '{"type":"created","ruleset":"ucc","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":1000},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 2, 1, '2027-01-04 04:31:06.378+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 3, 1, '2027-01-04 04:31:06.382+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 1, 1, '2027-01-04 04:31:06.39+00', '{"type":"created","ruleset":"ucc","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":1000},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 2, 1, '2027-01-04 04:31:06.39+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('343e0382-f7ec-48c8-ba7a-4a88d029a323', 1, 1, '2027-01-04 04:31:06.498+00', '{"type":"created","ruleset":"classic","rules":{"army":{"marshal":1,"general":1,"colonel":2,"major":3,"captain":4,"lieutenant":4,"sergeant":4,"miner":5,"scout":8,"spy":1,"bomb":6,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":2,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"private","rated":false,"clock":null,"invited":"a289fefb-9f09-48dc-ae32-18f26dac739e","origin":"created"}'),
	('343e0382-f7ec-48c8-ba7a-4a88d029a323', 2, 1, '2027-01-04 04:31:06.498+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 12, 1, '2027-01-04 04:31:06.202+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 13, 1, '2027-01-04 04:31:06.206+00', '{"type":"moved","ply":7,"from":"b7","to":"b8"}'),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 14, 1, '2027-01-04 04:31:06.21+00', '{"type":"moved","ply":8,"from":"j4","to":"j3"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 7, 1, '2027-01-04 04:31:06.215+00', '{"type":"moved","ply":1,"from":"i4","to":"i5"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 8, 1, '2027-01-04 04:31:06.219+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 9, 1, '2027-01-04 04:31:06.222+00', '{"type":"moved","ply":3,"from":"i5","to":"i6"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 12, 1, '2027-01-04 04:31:06.234+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 13, 1, '2027-01-04 04:31:06.239+00', '{"type":"moved","ply":7,"from":"i7","to":"i8"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 14, 1, '2027-01-04 04:31:06.243+00', '{"type":"moved","ply":8,"from":"j4","to":"j3"}'),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 15, 1, '2027-01-04 04:31:06.244+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('cfb3f7d9-90e6-4b22-9a87-11c09bd684e0', 4, 1, '2027-01-04 04:31:06.267+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","c7":"scout","e7":"scout","g7":"colonel","h7":"captain","c8":"scout","d8":"general","g8":"marshal","h8":"lieutenant","j8":"sergeant","d9":"major","e9":"spy","g9":"bomb","i9":"sergeant","a10":"miner","b10":"lieutenant","f10":"bomb","g10":"flag","h10":"captain","j10":"miner"}}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 4, 1, '2027-01-04 04:31:06.276+00', '{"type":"ready","side":"red","setup":{"a1":"miner","f1":"scout","g1":"bomb","h1":"flag","i1":"scout","a2":"sergeant","b2":"miner","e2":"major","f2":"colonel","h2":"bomb","i2":"general","b3":"sergeant","d3":"scout","h3":"spy","j3":"captain","d4":"marshal","e4":"lieutenant","f4":"lieutenant","i4":"captain","j4":"scout"}}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 5, 1, '2027-01-04 04:31:06.278+00', '{"type":"ready","side":"blue","setup":{"a7":"major","c7":"sergeant","f7":"sergeant","g7":"spy","h7":"miner","i7":"captain","a8":"marshal","b8":"lieutenant","j8":"scout","b9":"miner","d9":"captain","e9":"scout","g9":"bomb","i9":"general","j9":"scout","b10":"colonel","d10":"lieutenant","f10":"bomb","g10":"flag","j10":"scout"}}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 6, 1, '2027-01-04 04:31:06.278+00', '{"type":"started"}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 8, 1, '2027-01-04 04:31:06.299+00', '{"type":"moved","ply":2,"from":"i7","to":"i6"}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 9, 1, '2027-01-04 04:31:06.303+00', '{"type":"moved","ply":3,"from":"j5","to":"j6"}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 10, 1, '2027-01-04 04:31:06.307+00', '{"type":"moved","ply":4,"from":"i6","to":"i5"}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 12, 1, '2027-01-04 04:31:06.316+00', '{"type":"moved","ply":6,"from":"i5","to":"i4","fight":{"attacker":"captain","defender":"captain","outcome":"attacker_wins"}}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 13, 1, '2027-01-04 04:31:06.321+00', '{"type":"moved","ply":7,"from":"j7","to":"j8","fight":{"attacker":"scout","defender":"scout","outcome":"attacker_wins"}}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 9, 1, '2027-01-04 04:31:06.338+00', '{"type":"moved","ply":3,"from":"i5","to":"i6"}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 10, 1, '2027-01-04 04:31:06.342+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 9, 1, '2027-01-04 04:31:06.418+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"lieutenant","defender":"major","outcome":"defender_wins"}}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 10, 1, '2027-01-04 04:31:06.427+00', '{"type":"moved","ply":4,"from":"j6","to":"j5"}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 11, 1, '2027-01-04 04:31:06.433+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 12, 1, '2027-01-04 04:31:06.439+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 13, 1, '2027-01-04 04:31:06.444+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 14, 1, '2027-01-04 04:31:06.449+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"major","defender":"miner","outcome":"attacker_wins"}}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 11, 1, '2027-01-04 04:31:06.473+00', '{"type":"moved","ply":5,"from":"i4","to":"i5"}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 12, 1, '2027-01-04 04:31:06.477+00', '{"type":"moved","ply":6,"from":"i6","to":"i5","fight":{"attacker":"scout","defender":"lieutenant","outcome":"defender_wins"}}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 13, 1, '2027-01-04 04:31:06.484+00', '{"type":"moved","ply":7,"from":"i5","to":"i6"}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 14, 1, '2027-01-04 04:31:06.489+00', '{"type":"moved","ply":8,"from":"f7","to":"f6"}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 15, 1, '2027-01-04 04:31:06.491+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('9de74446-6587-44e1-87de-c9a54b259d2c', 4, 1, '2027-01-04 04:31:06.526+00', '{"type":"ready","side":"red","setup":{"b1":"general","f1":"bomb","g1":"flag","i1":"miner","b2":"scout","d2":"miner","e2":"spy","g2":"bomb","a3":"marshal","b4":"scout"}}'),
	('9de74446-6587-44e1-87de-c9a54b259d2c', 5, 1, '2027-01-04 04:31:06.528+00', '{"type":"ready","side":"blue","setup":{"e7":"scout","i7":"scout","b8":"general","g8":"marshal","d9":"spy","j9":"bomb","b10":"miner","c10":"miner","i10":"bomb","j10":"flag"}}'),
	('9de74446-6587-44e1-87de-c9a54b259d2c', 6, 1, '2027-01-04 04:31:06.528+00', '{"type":"started"}'),
	('9de74446-6587-44e1-87de-c9a54b259d2c', 7, 1, '2027-01-04 04:31:06.53+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 4, 1, '2027-01-04 04:31:06.583+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 5, 1, '2027-01-04 04:31:06.585+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 6, 1, '2027-01-04 04:31:06.585+00', '{"type":"started"}'),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 7, 1, '2027-01-04 04:31:06.587+00', '{"type":"draw_offered","side":"red"}'),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 8, 1, '2027-01-04 04:31:06.588+00', '{"type":"draw_declined","side":"blue"}'),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 9, 1, '2027-01-04 04:31:06.589+00', '{"type":"draw_offered","side":"blue"}'),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 10, 1, '2027-01-04 04:31:06.591+00', '{"type":"finished","result":{"winner":null,"reason":"agreed_draw"},"by":"red"}'),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 4, 1, '2027-01-04 04:31:06.601+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 5, 1, '2027-01-04 04:31:06.602+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 6, 1, '2027-01-04 04:31:06.602+00', '{"type":"started"}'),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 4, 1, '2027-01-04 04:31:06.611+00', '{"type":"ready","side":"red","setup":{"a1":"scout","j1":"flag"}}'),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 5, 1, '2027-01-04 04:31:06.612+00', '{"type":"ready","side":"blue","setup":{"b10":"scout","j10":"flag"}}'),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 6, 1, '2027-01-04 04:31:06.612+00', '{"type":"started"}'),
	('708ce564-cc5a-44ca-b7f8-3dae9b4fc18c', 4, 1, '2027-01-04 04:31:06.625+00', '{"type":"ready","side":"red","setup":{"a1":"miner","b1":"miner","f1":"scout","i1":"bomb","j1":"flag","h2":"spy","j2":"bomb","h3":"general","f4":"scout","j4":"marshal"}}'),
	('708ce564-cc5a-44ca-b7f8-3dae9b4fc18c', 5, 1, '2027-01-04 04:31:06.627+00', '{"type":"ready","side":"blue","setup":{"g7":"general","j7":"scout","b8":"marshal","e9":"bomb","c10":"scout","d10":"bomb","e10":"flag","f10":"spy","g10":"miner","j10":"miner"}}'),
	('708ce564-cc5a-44ca-b7f8-3dae9b4fc18c', 6, 1, '2027-01-04 04:31:06.627+00', '{"type":"started"}'),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 7, 1, '2027-01-04 04:31:06.629+00', '{"type":"moved","ply":1,"from":"a1","to":"a2","clock":{"red_ms":604973,"blue_ms":600000}}'),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 7, 1, '2027-01-04 04:31:06.631+00', '{"type":"draw_offered","side":"blue"}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 5, 1, '2027-01-04 04:31:06.289+00', '{"type":"ready","side":"blue","setup":{"a7":"sergeant","b7":"captain","d7":"spy","f7":"scout","i7":"lieutenant","j7":"lieutenant","b8":"scout","d8":"marshal","e8":"colonel","f8":"major","h8":"general","a9":"scout","f9":"captain","g9":"bomb","j9":"scout","a10":"miner","d10":"sergeant","f10":"bomb","g10":"flag","h10":"miner"}}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 6, 1, '2027-01-04 04:31:06.289+00', '{"type":"started"}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 7, 1, '2027-01-04 04:31:06.294+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 11, 1, '2027-01-04 04:31:06.312+00', '{"type":"moved","ply":5,"from":"j6","to":"j7"}'),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 14, 1, '2027-01-04 04:31:06.325+00', '{"type":"moved","ply":8,"from":"i4","to":"i3"}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 7, 1, '2027-01-04 04:31:06.329+00', '{"type":"moved","ply":1,"from":"i4","to":"i5"}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 8, 1, '2027-01-04 04:31:06.333+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 11, 1, '2027-01-04 04:31:06.347+00', '{"type":"moved","ply":5,"from":"i6","to":"i7","fight":{"attacker":"scout","defender":"lieutenant","outcome":"defender_wins"}}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 12, 1, '2027-01-04 04:31:06.351+00', '{"type":"moved","ply":6,"from":"j5","to":"j4"}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 13, 1, '2027-01-04 04:31:06.355+00', '{"type":"moved","ply":7,"from":"e4","to":"e5"}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 14, 1, '2027-01-04 04:31:06.36+00', '{"type":"moved","ply":8,"from":"j4","to":"j3","fight":{"attacker":"lieutenant","defender":"scout","outcome":"attacker_wins"}}'),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 15, 1, '2027-01-04 04:31:06.361+00', '{"type":"finished","result":{"winner":"red","reason":"resigned"},"by":"blue"}'),
	('9a1c0f04-d871-44b2-92f7-aed20cb2c3be', 4, 1, '2027-01-04 04:31:06.376+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"major","c7":"scout","d7":"major","e7":"miner","f7":"spy","g7":"marshal","h7":"scout","i7":"colonel","j7":"scout","a8":"scout","b8":"captain","c8":"lieutenant","d8":"bomb","e8":"colonel","f8":"miner","g8":"miner","h8":"general","i8":"miner","j8":"captain","a9":"sergeant","b9":"scout","c9":"sergeant","d9":"captain","e9":"scout","f9":"lieutenant","g9":"bomb","h9":"major","i9":"sergeant","j9":"bomb","a10":"sergeant","b10":"lieutenant","c10":"miner","d10":"lieutenant","e10":"bomb","f10":"bomb","g10":"flag","h10":"bomb","i10":"scout","j10":"captain"}}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 4, 1, '2027-01-04 04:31:06.384+00', '{"type":"ready","side":"red","setup":{"a1":"miner","b1":"spy","c1":"sergeant","d1":"bomb","e1":"flag","f1":"bomb","g1":"scout","h1":"captain","i1":"captain","j1":"miner","a2":"bomb","b2":"colonel","c2":"sergeant","d2":"major","e2":"bomb","f2":"lieutenant","g2":"miner","h2":"sergeant","i2":"scout","j2":"colonel","a3":"miner","b3":"major","c3":"lieutenant","d3":"scout","e3":"scout","f3":"bomb","g3":"scout","h3":"general","i3":"captain","j3":"miner","a4":"scout","b4":"scout","c4":"major","d4":"marshal","e4":"lieutenant","f4":"captain","g4":"sergeant","h4":"bomb","i4":"scout","j4":"lieutenant"}}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 5, 1, '2027-01-04 04:31:06.387+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","b7":"scout","c7":"miner","d7":"captain","e7":"miner","f7":"lieutenant","g7":"captain","h7":"marshal","i7":"lieutenant","j7":"major","a8":"sergeant","b8":"major","c8":"scout","d8":"captain","e8":"general","f8":"lieutenant","g8":"scout","h8":"scout","i8":"scout","j8":"major","a9":"miner","b9":"miner","c9":"captain","d9":"bomb","e9":"bomb","f9":"colonel","g9":"bomb","h9":"colonel","i9":"sergeant","j9":"scout","a10":"bomb","b10":"miner","c10":"spy","d10":"sergeant","e10":"sergeant","f10":"bomb","g10":"flag","h10":"bomb","i10":"scout","j10":"lieutenant"}}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 6, 1, '2027-01-04 04:31:06.387+00', '{"type":"started"}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 4, 1, '2027-01-04 04:31:06.4+00', '{"type":"ready","side":"red","setup":{"a1":"scout","b1":"miner","c1":"miner","d1":"miner","e1":"sergeant","f1":"lieutenant","g1":"bomb","h1":"bomb","i1":"flag","j1":"bomb","a2":"miner","b2":"colonel","c2":"scout","d2":"scout","e2":"bomb","f2":"miner","g2":"spy","h2":"general","i2":"bomb","j2":"major","a3":"scout","b3":"sergeant","c3":"captain","d3":"marshal","e3":"major","f3":"scout","g3":"sergeant","h3":"scout","i3":"colonel","j3":"captain","a4":"major","b4":"captain","c4":"scout","d4":"scout","e4":"captain","f4":"lieutenant","g4":"lieutenant","h4":"bomb","i4":"lieutenant","j4":"sergeant"}}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 5, 1, '2027-01-04 04:31:06.402+00', '{"type":"ready","side":"blue","setup":{"a7":"miner","b7":"captain","c7":"colonel","d7":"major","e7":"captain","f7":"captain","g7":"major","h7":"spy","i7":"scout","j7":"sergeant","a8":"scout","b8":"scout","c8":"sergeant","d8":"miner","e8":"colonel","f8":"captain","g8":"marshal","h8":"lieutenant","i8":"general","j8":"lieutenant","a9":"sergeant","b9":"bomb","c9":"scout","d9":"lieutenant","e9":"scout","f9":"lieutenant","g9":"scout","h9":"bomb","i9":"sergeant","j9":"scout","a10":"bomb","b10":"flag","c10":"bomb","d10":"bomb","e10":"bomb","f10":"major","g10":"miner","h10":"scout","i10":"miner","j10":"miner"}}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 6, 1, '2027-01-04 04:31:06.402+00', '{"type":"started"}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 7, 1, '2027-01-04 04:31:06.408+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 8, 1, '2027-01-04 04:31:06.412+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 7, 1, '2027-01-04 04:31:06.454+00', '{"type":"moved","ply":1,"from":"j4","to":"j5"}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 8, 1, '2027-01-04 04:31:06.458+00', '{"type":"moved","ply":2,"from":"j7","to":"j6"}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 9, 1, '2027-01-04 04:31:06.463+00', '{"type":"moved","ply":3,"from":"j5","to":"j6","fight":{"attacker":"sergeant","defender":"sergeant","outcome":"both_lose"}}'),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 10, 1, '2027-01-04 04:31:06.468+00', '{"type":"moved","ply":4,"from":"i7","to":"i6"}'),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 9, 1, '2027-01-04 04:32:06.715+00', '{"type":"clock_adjusted","given_back_ms":60252,"until":"2027-01-04T04:32:06.647Z","clock":{"red_ms":6000000,"blue_ms":6000000}}'),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 8, 1, '2027-01-04 04:32:06.715+00', '{"type":"clock_adjusted","given_back_ms":60018,"until":"2027-01-04T04:32:06.647Z","clock":{"red_ms":604973,"blue_ms":599932}}'),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 8, 1, '2027-01-04 04:32:06.715+00', '{"type":"clock_adjusted","given_back_ms":60035,"until":"2027-01-04T04:32:06.647Z","clock":{"red_ms":86399932,"blue_ms":86400000}}'),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 9, 1, '2027-01-04 04:47:06.823+00', '{"type":"finished","result":{"winner":"red","reason":"timeout"},"by":null}'),
	('708ce564-cc5a-44ca-b7f8-3dae9b4fc18c', 7, 1, '2027-01-04 04:47:06.875+00', '{"type":"finished","result":{"winner":"blue","reason":"abandoned"},"by":"blue"}'),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 7, 1, NULL, '{"type":"moved","ply":1,"from":"a4","to":"a7","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 8, 1, NULL, '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 9, 1, NULL, '{"type":"moved","ply":3,"from":"b4","to":"b9","fight":{"attacker":"scout","defender":"flag","outcome":"attacker_wins"}}'),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 10, 1, '2027-01-04 04:31:06.565+00', '{"type":"finished","result":{"winner":"red","reason":"flag_captured"},"by":null}'),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 1, 1, '2027-01-04 04:31:06.572+00', '{"type":"created","ruleset":"barrage","rules":{"army":{"marshal":1,"general":1,"miner":1,"scout":2,"spy":1,"bomb":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":5,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":null},"visibility":"unlisted","rated":false,"clock":null,"invited":null,"origin":{"import":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 2, 1, '2027-01-04 04:31:06.572+00', '{"type":"joined","side":"red","player":{"imported":"ada"}}'),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 3, 1, '2027-01-04 04:31:06.572+00', '{"type":"joined","side":"blue","player":{"imported":"bob"}}'),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 4, 1, '2027-01-04 04:31:06.572+00', '{"type":"ready","side":"red","setup":{"a1":"flag","a2":"bomb","e3":"spy","f3":"miner","a4":"scout","b4":"scout","e4":"marshal","f4":"general"}}'),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 5, 1, '2027-01-04 04:31:06.572+00', '{"type":"ready","side":"blue","setup":{"a7":"scout","e7":"general","f7":"marshal","i7":"miner","j7":"scout","f8":"spy","b9":"flag","c9":"bomb"}}'),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 6, 1, '2027-01-04 04:31:06.572+00', '{"type":"started"}'),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 7, 1, NULL, '{"type":"moved","ply":1,"from":"a4","to":"a7","fight":{"attacker":"scout","defender":"scout","outcome":"both_lose"}}'),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 8, 1, NULL, '{"type":"moved","ply":2,"from":"e7","to":"e6"}'),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 9, 1, NULL, '{"type":"moved","ply":3,"from":"b4","to":"b9","fight":{"attacker":"scout","defender":"flag","outcome":"attacker_wins"}}'),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 10, 1, '2027-01-04 04:31:06.572+00', '{"type":"finished","result":{"winner":"red","reason":"flag_captured"},"by":null}'),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 1, 1, '2027-01-04 04:31:06.577+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"created"}'),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 2, 1, '2027-01-04 04:31:06.577+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 3, 1, '2027-01-04 04:31:06.58+00', '{"type":"joined","side":"blue","player":{"account":"c8eb2f19-5189-4788-8425-fb75198efada"}}'),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 1, 1, '2027-01-04 04:31:06.594+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":{"initial_s":600,"increment_s":5,"per_move_s":null},"invited":null,"origin":"created"}'),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 2, 1, '2027-01-04 04:31:06.594+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 3, 1, '2027-01-04 04:31:06.598+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 1, 1, '2027-01-04 04:31:06.605+00', '{"type":"created","ruleset":"classic","rules":{"army":{"scout":1,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":null,"chase_rule":false,"remember_ranks":true,"draw_if_both_stuck":false,"quiet_limit":null},"visibility":"public","rated":false,"clock":{"initial_s":null,"increment_s":null,"per_move_s":86400},"invited":null,"origin":"created"}'),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 2, 1, '2027-01-04 04:31:06.605+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}'),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 3, 1, '2027-01-04 04:31:06.608+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('708ce564-cc5a-44ca-b7f8-3dae9b4fc18c', 1, 1, '2027-01-04 04:31:06.616+00', '{"type":"created","ruleset":"duel","rules":{"army":{"marshal":1,"general":1,"miner":2,"scout":2,"spy":1,"bomb":2,"flag":1},"theme":"military","lakes":true,"scout_strike":true,"attacker_wins_ties":false,"two_squares_limit":3,"chase_rule":true,"remember_ranks":true,"draw_if_both_stuck":true,"quiet_limit":200},"visibility":"public","rated":false,"clock":null,"invited":null,"origin":"pairing"}'),
	('708ce564-cc5a-44ca-b7f8-3dae9b4fc18c', 2, 1, '2027-01-04 04:31:06.616+00', '{"type":"joined","side":"blue","player":{"account":"a289fefb-9f09-48dc-ae32-18f26dac739e"}}'),
	('708ce564-cc5a-44ca-b7f8-3dae9b4fc18c', 3, 1, '2027-01-04 04:31:06.622+00', '{"type":"joined","side":"red","player":{"account":"d17e208d-5909-4e5f-a04f-d82c48cde954"}}');
INSERT INTO public.forgotten_ratings VALUES
	('8fcc1912-7b47-48f9-abba-fe8617561216', 7);
INSERT INTO public.games OVERRIDING SYSTEM VALUE VALUES
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 3, 'duel', 'public', false, NULL, NULL, 9, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 2, NULL, 6000000, 6000000, '2027-01-04 06:12:08.4+00', NULL, NULL, NULL, '2027-01-04 06:12:08.4+00', 0, NULL, NULL, NULL, NULL, NULL, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, true, false, '2027-01-04 04:31:04.127+00', NULL, 'playing', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 1, 'lightning', 'public', false, NULL, NULL, 14, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 7, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 04:31:04.116+00', NULL, 0, NULL, NULL, NULL, NULL, 1, NULL, false, false, false, '2027-01-04 04:31:04.074+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('64f90229-2125-4b09-875e-a03bc1b40b36', 2, 'lightning', 'public', false, NULL, NULL, 2, 'waiting', NULL, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:04.124+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:04.124+00', '63048af5-63d7-4b0d-8b23-106a8af4c665', 'reserved', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('9016f03c-8280-4c2c-bb56-b95f99f6302b', 4, 'duel', 'public', false, NULL, NULL, 4, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'b57893fa-93af-468e-a9e2-0b77e3187250', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:04.15+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:04.15+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 5, 'classic', 'public', true, 'Åse', 'Bo', 19, 'finished', NULL, NULL, true, true, 12, NULL, NULL, NULL, NULL, NULL, 'move_limit', '2027-01-04 04:31:04.161+00', NULL, 0, NULL, NULL, NULL, NULL, 2, NULL, false, false, false, '2027-01-04 04:31:04.161+00', NULL, 'imported', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, 'club/final.json', false, NULL),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 6, 'classic', 'public', false, NULL, NULL, 13, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 7, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:04.802+00', 0, NULL, NULL, NULL, NULL, NULL, 'a289fefb-9f09-48dc-ae32-18f26dac739e', false, false, false, '2027-01-04 04:31:04.802+00', NULL, 'playing', '2027-01-11 04:31:04.817+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', 9, 'barrage', 'public', false, NULL, NULL, 9, 'finished', '1e291d2f-2dd1-498a-8f5e-00b69512287a', '565897e3-4416-4025-a9c2-acfb66f16e2e', true, true, 2, NULL, 5999991, 5999996, NULL, NULL, 'adjudicated', '2027-01-04 04:31:05.189+00', NULL, 0, NULL, NULL, NULL, NULL, 5, NULL, false, false, false, '2027-01-04 04:31:05.163+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, '4000a1fd-6109-4d8d-b723-fd546d1b87ff', true, NULL, false, NULL),
	('cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', 7, 'barrage', 'public', false, NULL, NULL, 7, 'finished', '16514835-e42c-4cd1-a907-ef9b5e7b6002', '1e291d2f-2dd1-498a-8f5e-00b69512287a', true, true, 0, NULL, 5999997, 6000000, NULL, 'red', 'resigned', '2027-01-04 04:31:05.043+00', NULL, 0, NULL, NULL, NULL, NULL, 3, NULL, false, false, false, '2027-01-04 04:31:05.021+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, '236bba31-2c9b-4789-b02e-02912ca394e2', true, NULL, false, NULL),
	('b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', 8, 'barrage', 'public', false, NULL, NULL, 7, 'finished', '565897e3-4416-4025-a9c2-acfb66f16e2e', '16514835-e42c-4cd1-a907-ef9b5e7b6002', true, true, 0, NULL, 5999997, 6000000, NULL, 'red', 'resigned', '2027-01-04 04:31:05.121+00', NULL, 0, NULL, NULL, NULL, NULL, 4, NULL, false, false, false, '2027-01-04 04:31:05.106+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, '4000a1fd-6109-4d8d-b723-fd546d1b87ff', true, NULL, false, NULL),
	('0d6326b7-3faf-48a2-ab2c-87504186c861', 10, 'barrage', 'public', false, NULL, NULL, 7, 'finished', '8fcc1912-7b47-48f9-abba-fe8617561216', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, true, 0, NULL, 5999998, 6000000, NULL, 'red', 'resigned', '2027-01-04 04:31:05.263+00', NULL, 0, NULL, NULL, NULL, NULL, 6, NULL, false, false, true, '2027-01-04 04:31:05.248+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, -162, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 11, 'duel', 'public', false, NULL, NULL, 13, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 6, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 04:31:05.461+00', NULL, 0, NULL, NULL, NULL, NULL, 8, NULL, false, false, false, '2027-01-04 04:31:05.411+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, true, NULL),
	('2a1a6218-bb8f-44e4-b716-a62b983d5c60', 12, 'classic', 'public', false, NULL, NULL, 2, 'waiting', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:05.655+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:05.655+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('f5af5ebc-6c15-48ce-abba-6c86185ef544', 13, 'classic', 'public', false, NULL, NULL, 4, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:05.658+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:05.658+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('8f85b378-8cee-450c-a877-a0325af27e39', 18, 'animals', 'public', false, NULL, NULL, 14, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:05.792+00', 0, NULL, NULL, NULL, NULL, NULL, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, false, false, '2027-01-04 04:31:05.792+00', NULL, 'playing', '2027-01-11 04:31:05.852+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 15, 'classic', 'public', false, NULL, NULL, 15, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 04:31:05.774+00', NULL, 0, NULL, NULL, NULL, NULL, 9, NULL, false, false, false, '2027-01-04 04:31:05.683+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('aa45f12f-72ed-4cf0-94a5-355568186faf', 16, 'animals', 'public', false, NULL, NULL, 2, 'waiting', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:05.778+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:05.778+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('9007d592-ca23-426a-acc3-69cd29b50014', 14, 'classic', 'public', false, NULL, NULL, 14, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:05.669+00', 0, NULL, NULL, NULL, NULL, NULL, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, false, false, '2027-01-04 04:31:05.669+00', NULL, 'playing', '2027-01-11 04:31:05.733+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('08109e1e-1974-412d-9775-dcee9253b92e', 17, 'animals', 'public', false, NULL, NULL, 4, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:05.782+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:05.782+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 19, 'animals', 'public', false, NULL, NULL, 15, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 04:31:05.896+00', NULL, 0, NULL, NULL, NULL, NULL, 10, NULL, false, false, false, '2027-01-04 04:31:05.803+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('ef3f25b8-6814-4c5b-8f83-9b45d107804d', 20, 'tournament', 'public', false, NULL, NULL, 2, 'waiting', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:05.9+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:05.9+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('dee5c06f-cc90-46b8-b9f1-09211fb045a7', 21, 'tournament', 'public', false, NULL, NULL, 4, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:05.904+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:05.904+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('79a68856-361e-4382-8b36-35f09722a7e5', 23, 'tournament', 'public', false, NULL, NULL, 15, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 04:31:06.035+00', NULL, 0, NULL, NULL, NULL, NULL, 11, NULL, false, false, false, '2027-01-04 04:31:05.926+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 22, 'tournament', 'public', false, NULL, NULL, 14, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:05.915+00', 0, NULL, NULL, NULL, NULL, NULL, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, false, false, '2027-01-04 04:31:05.915+00', NULL, 'playing', '2027-01-11 04:31:05.991+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('1ea749da-5f56-4150-a21b-d528f218f29d', 28, 'duel', 'public', false, NULL, NULL, 2, 'waiting', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.143+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:06.143+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 30, 'duel', 'public', false, NULL, NULL, 14, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.157+00', 0, NULL, NULL, NULL, NULL, NULL, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, false, false, '2027-01-04 04:31:06.157+00', NULL, 'playing', '2027-01-11 04:31:06.21+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('1ea52a3d-e8dd-460c-9b9c-bfe8fb7da83f', 29, 'duel', 'public', false, NULL, NULL, 4, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.147+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:06.147+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('0f7b92b9-4239-42a4-b8c3-6840e6f77c11', 36, 'ucc', 'public', false, NULL, NULL, 2, 'waiting', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.365+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:06.365+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('9a1c0f04-d871-44b2-92f7-aed20cb2c3be', 37, 'ucc', 'public', false, NULL, NULL, 4, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.369+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:06.369+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 31, 'duel', 'public', false, NULL, NULL, 15, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 04:31:06.244+00', NULL, 0, NULL, NULL, NULL, NULL, 13, NULL, false, false, false, '2027-01-04 04:31:06.168+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 38, 'ucc', 'public', false, NULL, NULL, 14, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.378+00', 0, NULL, NULL, NULL, NULL, NULL, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, false, false, '2027-01-04 04:31:06.378+00', NULL, 'playing', '2027-01-11 04:31:06.449+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 39, 'ucc', 'public', false, NULL, NULL, 15, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 04:31:06.491+00', NULL, 0, NULL, NULL, NULL, NULL, 15, NULL, false, false, false, '2027-01-04 04:31:06.39+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('343e0382-f7ec-48c8-ba7a-4a88d029a323', 40, 'classic', 'private', false, NULL, NULL, 2, 'waiting', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.498+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:06.498+00', NULL, 'reserved', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('06f0103d-9d69-4dff-827e-7be948b6f99b', 24, 'barrage', 'public', false, NULL, NULL, 2, 'waiting', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.039+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:06.039+00', NULL, 'open', NULL, NULL, 1338, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('6a18a96f-bd66-41ec-be9d-228be99d1418', 25, 'barrage', 'public', false, NULL, NULL, 4, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.044+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:06.044+00', NULL, 'setup', NULL, NULL, 1338, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 27, 'barrage', 'public', false, NULL, NULL, 15, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 04:31:06.14+00', NULL, 0, NULL, NULL, NULL, NULL, 12, NULL, false, false, false, '2027-01-04 04:31:06.066+00', NULL, 'ended', NULL, NULL, 1338, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('90f4b277-73ef-47f7-acf6-bcce76225356', 32, 'lightning', 'public', false, NULL, NULL, 2, 'waiting', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, false, false, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.247+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:06.247+00', NULL, 'open', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 34, 'lightning', 'public', false, NULL, NULL, 14, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.269+00', 0, NULL, NULL, NULL, NULL, NULL, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, false, false, '2027-01-04 04:31:06.269+00', NULL, 'playing', '2027-01-11 04:31:06.325+00', NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 26, 'barrage', 'public', false, NULL, NULL, 14, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.054+00', 0, NULL, NULL, NULL, NULL, NULL, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, false, false, '2027-01-04 04:31:06.054+00', NULL, 'playing', '2027-01-11 04:31:06.106+00', NULL, 1338, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('cfb3f7d9-90e6-4b22-9a87-11c09bd684e0', 33, 'lightning', 'public', false, NULL, NULL, 4, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.253+00', 1, '.2......../........../........../F.........', NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:06.253+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 35, 'lightning', 'public', false, NULL, NULL, 15, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 8, NULL, NULL, NULL, NULL, 'red', 'resigned', '2027-01-04 04:31:06.361+00', NULL, 0, NULL, NULL, NULL, NULL, 14, NULL, false, false, false, '2027-01-04 04:31:06.281+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('53bf9423-165e-4100-9f4c-b5f85a3a49a2', 41, 'duel', 'public', false, NULL, NULL, 4, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', '2974549a-643f-4986-979d-27abc80e6938', false, true, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2027-01-11 04:31:06.503+00', 0, NULL, NULL, NULL, NULL, NULL, NULL, false, false, false, '2027-01-04 04:31:06.503+00', NULL, 'setup', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('dade82b9-76ec-4f49-aa1c-dedfa8279e22', 42, 'classic', 'unlisted', false, NULL, NULL, 4, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'c8eb2f19-5189-4788-8425-fb75198efada', false, false, 0, NULL, NULL, NULL, NULL, NULL, 'aborted', '2027-01-04 04:31:06.514+00', NULL, 0, NULL, NULL, NULL, NULL, 16, NULL, false, false, false, '2027-01-04 04:31:06.506+00', NULL, 'aborted', NULL, 'blue', 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('9de74446-6587-44e1-87de-c9a54b259d2c', 43, 'duel', 'public', false, NULL, NULL, 7, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 0, NULL, 5999998, 6000000, NULL, 'red', 'resigned', '2027-01-04 04:31:06.53+00', NULL, 0, NULL, NULL, NULL, NULL, 17, NULL, false, false, true, '2027-01-04 04:31:06.519+00', NULL, 'ended', NULL, NULL, 1500, true, 162, 1500, true, -162, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 44, 'free', 'unlisted', true, 'ada', 'bob', 10, 'finished', NULL, NULL, true, true, 3, NULL, NULL, NULL, NULL, 'red', 'flag_captured', '2027-01-04 04:31:06.565+00', NULL, 0, NULL, NULL, NULL, NULL, 18, NULL, false, false, false, '2027-01-04 04:31:06.565+00', NULL, 'imported', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 45, 'barrage', 'unlisted', true, 'ada', 'bob', 10, 'finished', NULL, NULL, true, true, 3, NULL, NULL, NULL, NULL, 'red', 'flag_captured', '2027-01-04 04:31:06.572+00', NULL, 0, NULL, NULL, NULL, NULL, 19, NULL, false, false, false, '2027-01-04 04:31:06.572+00', NULL, 'imported', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 46, 'classic', 'public', false, NULL, NULL, 10, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'c8eb2f19-5189-4788-8425-fb75198efada', true, true, 0, NULL, NULL, NULL, NULL, NULL, 'agreed_draw', '2027-01-04 04:31:06.591+00', NULL, 0, NULL, NULL, NULL, NULL, 20, NULL, false, false, false, '2027-01-04 04:31:06.577+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 47, 'classic', 'public', false, NULL, NULL, 9, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 1, NULL, 604973, 0, NULL, 'red', 'timeout', '2027-01-04 04:47:06.823+00', NULL, 0, NULL, NULL, NULL, NULL, 21, NULL, false, false, false, '2027-01-04 04:31:06.594+00', NULL, 'ended', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('708ce564-cc5a-44ca-b7f8-3dae9b4fc18c', 49, 'duel', 'public', false, NULL, NULL, 7, 'finished', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 0, NULL, NULL, NULL, NULL, 'blue', 'abandoned', '2027-01-04 04:47:06.875+00', NULL, 0, NULL, NULL, '["duel",null,false]', '2027-01-04 04:31:06.62+00', 22, NULL, false, false, false, '2027-01-04 04:31:06.616+00', NULL, 'ended', NULL, NULL, 1662, true, NULL, 1338, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 48, 'classic', 'public', false, NULL, NULL, 8, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, true, 0, 'blue', 86400000, 86400000, '2027-01-05 04:32:06.647+00', NULL, NULL, NULL, '2027-01-05 04:31:06.608+00', 0, NULL, NULL, NULL, NULL, NULL, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, true, false, '2027-01-04 04:31:06.605+00', NULL, 'playing', NULL, NULL, 1500, true, NULL, 1500, true, NULL, NULL, NULL, false, NULL, false, NULL, false, NULL);
INSERT INTO public.heartbeat VALUES
	(true, '2027-01-04 04:47:07.127+00', NULL, NULL);
INSERT INTO public.import_totals VALUES
	('d17e208d-5909-4e5f-a04f-d82c48cde954', 200);
INSERT INTO public.installation VALUES
	(true, NULL, 0, '9225c757-272b-429a-b50b-e5d224093ed9', '\x308187020100301306072a8648ce3d020106082a8648ce3d030107046d306b0201010420bfd0ef750e5e6390bd1b59b7ae7b22a214a421f798286b9a1a1832080f584506a14403420004ffba33a9e1a0324faa9e5676f1da3ede88c3467209e957f3e2ed4b1bcf8851d5925e19c92c6c42f8eac85c11608ac1d0d44711ae4c1112bbcbd30a1b970b92b4');
INSERT INTO public.long_outages VALUES
	('2027-01-04 04:31:06.395+00', '2027-01-04 04:32:06.647+00');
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
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 1, 'finished', 1, 'lightning', false, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('63048af5-63d7-4b0d-8b23-106a8af4c665', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 1, 'finished', 1, 'lightning', false, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('64f90229-2125-4b09-875e-a03bc1b40b36', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 2, 'waiting', NULL, 'lightning', false, 'reserved', NULL, true, NULL, false),
	('64f90229-2125-4b09-875e-a03bc1b40b36', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 2, 'waiting', NULL, 'lightning', false, 'invited', 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, NULL, false),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 3, 'playing', NULL, 'duel', false, 'playing', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('f4b60184-dc6f-4125-a4ed-f0318eabc57a', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 3, 'playing', NULL, 'duel', false, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('9016f03c-8280-4c2c-bb56-b95f99f6302b', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 4, 'setup', NULL, 'duel', false, 'setup', 'b57893fa-93af-468e-a9e2-0b77e3187250', true, NULL, false),
	('9016f03c-8280-4c2c-bb56-b95f99f6302b', 'b57893fa-93af-468e-a9e2-0b77e3187250', 4, 'setup', NULL, 'duel', false, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('9d623b0e-b278-4279-96e2-7cf7609a4fa4', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 5, 'finished', 2, 'classic', false, 'imported', NULL, false, '\xbb53b5de452d33119b2c1469be0c91e32e456737e607fd37afb35460c3c34059', true),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 6, 'playing', NULL, 'classic', false, 'playing', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 6, 'playing', NULL, 'classic', false, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', '16514835-e42c-4cd1-a907-ef9b5e7b6002', 7, 'finished', 3, 'barrage', false, 'won', '1e291d2f-2dd1-498a-8f5e-00b69512287a', true, NULL, false),
	('cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', '1e291d2f-2dd1-498a-8f5e-00b69512287a', 7, 'finished', 3, 'barrage', false, 'lost', '16514835-e42c-4cd1-a907-ef9b5e7b6002', true, NULL, false),
	('b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', '16514835-e42c-4cd1-a907-ef9b5e7b6002', 8, 'finished', 4, 'barrage', false, 'lost', '565897e3-4416-4025-a9c2-acfb66f16e2e', true, NULL, false),
	('b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', '565897e3-4416-4025-a9c2-acfb66f16e2e', 8, 'finished', 4, 'barrage', false, 'won', '16514835-e42c-4cd1-a907-ef9b5e7b6002', true, NULL, false),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', '1e291d2f-2dd1-498a-8f5e-00b69512287a', 9, 'finished', 5, 'barrage', false, 'drawn', '565897e3-4416-4025-a9c2-acfb66f16e2e', true, NULL, false),
	('f19b4a94-e5b3-478b-a868-805f476fd42d', '565897e3-4416-4025-a9c2-acfb66f16e2e', 9, 'finished', 5, 'barrage', false, 'drawn', '1e291d2f-2dd1-498a-8f5e-00b69512287a', true, NULL, false),
	('0d6326b7-3faf-48a2-ab2c-87504186c861', '8fcc1912-7b47-48f9-abba-fe8617561216', 10, 'finished', 6, 'barrage', true, 'won', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('0d6326b7-3faf-48a2-ab2c-87504186c861', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 10, 'finished', 6, 'barrage', true, 'lost', '8fcc1912-7b47-48f9-abba-fe8617561216', true, NULL, false),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 11, 'finished', 8, 'duel', false, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('9a47a8c7-e489-4964-a8e6-8c17ab133d52', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 11, 'finished', 8, 'duel', false, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('2a1a6218-bb8f-44e4-b716-a62b983d5c60', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 12, 'waiting', NULL, 'classic', false, 'open', NULL, true, NULL, false),
	('f5af5ebc-6c15-48ce-abba-6c86185ef544', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 13, 'setup', NULL, 'classic', false, 'setup', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('f5af5ebc-6c15-48ce-abba-6c86185ef544', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 13, 'setup', NULL, 'classic', false, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('9007d592-ca23-426a-acc3-69cd29b50014', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 14, 'playing', NULL, 'classic', false, 'playing', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('9007d592-ca23-426a-acc3-69cd29b50014', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 14, 'playing', NULL, 'classic', false, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 15, 'finished', 9, 'classic', false, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('6d5aeef9-0a81-4761-bf38-e628c1955e90', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 15, 'finished', 9, 'classic', false, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('aa45f12f-72ed-4cf0-94a5-355568186faf', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 16, 'waiting', NULL, 'animals', false, 'open', NULL, true, NULL, false),
	('08109e1e-1974-412d-9775-dcee9253b92e', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 17, 'setup', NULL, 'animals', false, 'setup', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('08109e1e-1974-412d-9775-dcee9253b92e', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 17, 'setup', NULL, 'animals', false, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('8f85b378-8cee-450c-a877-a0325af27e39', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 18, 'playing', NULL, 'animals', false, 'playing', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('8f85b378-8cee-450c-a877-a0325af27e39', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 18, 'playing', NULL, 'animals', false, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 19, 'finished', 10, 'animals', false, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('0fa1faaf-648b-47df-8f75-7aa85e8c370d', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 19, 'finished', 10, 'animals', false, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('ef3f25b8-6814-4c5b-8f83-9b45d107804d', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 20, 'waiting', NULL, 'tournament', false, 'open', NULL, true, NULL, false),
	('dee5c06f-cc90-46b8-b9f1-09211fb045a7', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 21, 'setup', NULL, 'tournament', false, 'setup', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('dee5c06f-cc90-46b8-b9f1-09211fb045a7', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 21, 'setup', NULL, 'tournament', false, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 22, 'playing', NULL, 'tournament', false, 'playing', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('08d133e3-1a63-4b13-8f15-67094c9aa99e', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 22, 'playing', NULL, 'tournament', false, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('79a68856-361e-4382-8b36-35f09722a7e5', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 23, 'finished', 11, 'tournament', false, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('79a68856-361e-4382-8b36-35f09722a7e5', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 23, 'finished', 11, 'tournament', false, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('06f0103d-9d69-4dff-827e-7be948b6f99b', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 24, 'waiting', NULL, 'barrage', false, 'open', NULL, true, NULL, false),
	('6a18a96f-bd66-41ec-be9d-228be99d1418', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 25, 'setup', NULL, 'barrage', false, 'setup', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('6a18a96f-bd66-41ec-be9d-228be99d1418', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 25, 'setup', NULL, 'barrage', false, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 26, 'playing', NULL, 'barrage', false, 'playing', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('ac0fe098-9bb7-4e6b-a0ec-ba7d6cb780e0', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 26, 'playing', NULL, 'barrage', false, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 27, 'finished', 12, 'barrage', false, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('d8053b39-106e-47fb-8d03-56c07bf1906e', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 27, 'finished', 12, 'barrage', false, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('1ea749da-5f56-4150-a21b-d528f218f29d', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 28, 'waiting', NULL, 'duel', false, 'open', NULL, true, NULL, false),
	('1ea52a3d-e8dd-460c-9b9c-bfe8fb7da83f', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 29, 'setup', NULL, 'duel', false, 'setup', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('1ea52a3d-e8dd-460c-9b9c-bfe8fb7da83f', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 29, 'setup', NULL, 'duel', false, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 30, 'playing', NULL, 'duel', false, 'playing', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('a84d00c6-89ec-42e1-a42f-19851fbd3b6a', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 30, 'playing', NULL, 'duel', false, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 31, 'finished', 13, 'duel', false, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('d231e9bd-37ab-4b17-8436-5ea588da7ce4', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 31, 'finished', 13, 'duel', false, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('90f4b277-73ef-47f7-acf6-bcce76225356', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 32, 'waiting', NULL, 'lightning', false, 'open', NULL, true, NULL, false),
	('cfb3f7d9-90e6-4b22-9a87-11c09bd684e0', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 33, 'setup', NULL, 'lightning', false, 'setup', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('cfb3f7d9-90e6-4b22-9a87-11c09bd684e0', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 33, 'setup', NULL, 'lightning', false, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 34, 'playing', NULL, 'lightning', false, 'playing', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('615d930d-de07-46e1-b7e0-50ffd4b525e1', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 34, 'playing', NULL, 'lightning', false, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 35, 'finished', 14, 'lightning', false, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('ad679676-b4cf-436e-82c0-1ed99a3a9a68', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 35, 'finished', 14, 'lightning', false, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 39, 'finished', 15, 'ucc', false, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('53bf9423-165e-4100-9f4c-b5f85a3a49a2', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 41, 'setup', NULL, 'duel', false, 'setup', '2974549a-643f-4986-979d-27abc80e6938', true, NULL, false),
	('53bf9423-165e-4100-9f4c-b5f85a3a49a2', '2974549a-643f-4986-979d-27abc80e6938', 41, 'setup', NULL, 'duel', false, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('dade82b9-76ec-4f49-aa1c-dedfa8279e22', 'c8eb2f19-5189-4788-8425-fb75198efada', 42, 'finished', 16, 'classic', false, 'aborted', 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, NULL, false),
	('dade82b9-76ec-4f49-aa1c-dedfa8279e22', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 42, 'finished', 16, 'classic', false, 'aborted', 'c8eb2f19-5189-4788-8425-fb75198efada', false, NULL, false),
	('9de74446-6587-44e1-87de-c9a54b259d2c', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 43, 'finished', 17, 'duel', true, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('9de74446-6587-44e1-87de-c9a54b259d2c', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 43, 'finished', 17, 'duel', true, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('fe855e4c-4426-4e25-ad68-876f773fd701', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 44, 'finished', 18, 'free', false, 'imported', NULL, false, '\xaec056d8acadd7f432b5abc517f890db618fd0188d865016f3c60063e943b9ce', false),
	('b3d29106-58da-4c02-9e77-14ab86af8d92', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 45, 'finished', 19, 'barrage', false, 'imported', NULL, false, '\xaec056d8acadd7f432b5abc517f890db618fd0188d865016f3c60063e943b9ce', false),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 'c8eb2f19-5189-4788-8425-fb75198efada', 46, 'finished', 20, 'classic', false, 'drawn', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('097c151b-91fc-4c68-90d0-392d9fcf88a3', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 46, 'finished', 20, 'classic', false, 'drawn', 'c8eb2f19-5189-4788-8425-fb75198efada', true, NULL, false),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 48, 'playing', NULL, 'classic', false, 'playing', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('bc3231af-d516-4aec-b278-ae723e1e4414', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 48, 'playing', NULL, 'classic', false, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 47, 'finished', 21, 'classic', false, 'lost', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('dd7d050b-d904-43f3-a50e-363b86a0b145', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 47, 'finished', 21, 'classic', false, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('708ce564-cc5a-44ca-b7f8-3dae9b4fc18c', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 49, 'finished', 22, 'duel', false, 'won', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('708ce564-cc5a-44ca-b7f8-3dae9b4fc18c', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 49, 'finished', 22, 'duel', false, 'lost', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('0f7b92b9-4239-42a4-b8c3-6840e6f77c11', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 36, 'waiting', NULL, 'ucc', false, 'open', NULL, true, NULL, false),
	('9a1c0f04-d871-44b2-92f7-aed20cb2c3be', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 37, 'setup', NULL, 'ucc', false, 'setup', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('9a1c0f04-d871-44b2-92f7-aed20cb2c3be', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 37, 'setup', NULL, 'ucc', false, 'setup', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 38, 'playing', NULL, 'ucc', false, 'playing', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('63ec86f5-bea7-4bca-96ef-9c7645321aa9', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 38, 'playing', NULL, 'ucc', false, 'playing', 'd17e208d-5909-4e5f-a04f-d82c48cde954', true, NULL, false),
	('e5788611-1fbb-466d-b7b4-c2a189f850f1', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 39, 'finished', 15, 'ucc', false, 'won', 'a289fefb-9f09-48dc-ae32-18f26dac739e', true, NULL, false),
	('343e0382-f7ec-48c8-ba7a-4a88d029a323', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 40, 'waiting', NULL, 'classic', false, 'reserved', NULL, false, NULL, false),
	('343e0382-f7ec-48c8-ba7a-4a88d029a323', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 40, 'waiting', NULL, 'classic', false, 'invited', 'd17e208d-5909-4e5f-a04f-d82c48cde954', false, NULL, false);
INSERT INTO public.practice_games VALUES
	('8b6e8aaf-1e80-41fa-a11d-87e3e12e70e2', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 6, false, NULL);
INSERT INTO public.program_tokens OVERRIDING SYSTEM VALUE VALUES
	('df7b15b1-6e49-4801-b77a-b4f1c561f2ea', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 1, 'bot', '2027-01-04 04:31:04.068+00', 'read play study organise chat', NULL, NULL, NULL, NULL, false),
	('85310969-2252-48c9-a68d-c4b773499508', '8768e546-9bd3-4316-ab7b-db93f2831583', 2, 'reader', '2027-01-04 04:31:05.653+00', 'read', '2099-01-01 00:00:00+00', NULL, NULL, NULL, false);
INSERT INTO public.push_subscriptions OVERRIDING SYSTEM VALUE VALUES
	('a8afd4e6-f072-49c9-bbf5-06fb2016505f', 1, '8768e546-9bd3-4316-ab7b-db93f2831583', '03b8b0d5-cd21-435e-b279-945ab5e2704a', NULL, 'http://127.0.0.1:42931/send/secret-path', '\x0497b3bb58713ae5a77e09e8700688bd815ad1137c15f353aa84d308f9997b6782736177d8cd116bd5805c58bf3669f1eb90b48db17524f6ec379652b5bdad0226', '\x7369787465656e2062797465732e2e21', '2027-01-04 04:31:05.647+00');
INSERT INTO public.rating_counts VALUES
	('barrage', false, 1337, 1),
	('barrage', false, 1662, 0),
	('duel', false, 1662, 1),
	('duel', false, 1337, 1);
INSERT INTO public.rating_history VALUES
	('d17e208d-5909-4e5f-a04f-d82c48cde954', 'barrage', 6, '0d6326b7-3faf-48a2-ab2c-87504186c861', '2027-01-04 04:31:05.263+00', 1338, 290, -162, '8fcc1912-7b47-48f9-abba-fe8617561216', false),
	('d17e208d-5909-4e5f-a04f-d82c48cde954', 'duel', 17, '9de74446-6587-44e1-87de-c9a54b259d2c', '2027-01-04 04:31:06.53+00', 1662, 290, 162, 'a289fefb-9f09-48dc-ae32-18f26dac739e', false),
	('a289fefb-9f09-48dc-ae32-18f26dac739e', 'duel', 17, '9de74446-6587-44e1-87de-c9a54b259d2c', '2027-01-04 04:31:06.53+00', 1338, 290, -162, 'd17e208d-5909-4e5f-a04f-d82c48cde954', false);
INSERT INTO public.rating_rules VALUES
	(true, 0);
INSERT INTO public.ratings VALUES
	('d17e208d-5909-4e5f-a04f-d82c48cde954', 'barrage', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0, 1, '2027-01-04 04:31:05.263+00', 'user', 0, DEFAULT),
	('d17e208d-5909-4e5f-a04f-d82c48cde954', 'duel', 1662.3108939062977, 290.3189637179804, 0.05999967537233814, 1, 0, 0, '2027-01-04 04:31:06.53+00', 'user', 0, DEFAULT),
	('a289fefb-9f09-48dc-ae32-18f26dac739e', 'duel', 1337.6891060937023, 290.3189637179804, 0.05999967537233814, 0, 0, 1, '2027-01-04 04:31:06.53+00', 'user', 0, DEFAULT);
INSERT INTO public.refresh_tokens VALUES
	('\x5d42b907c8e5d395b604b2a0cd4f2c05f85bac17287ac019bd8aa551cb087761', '56e0e66b-98e0-4d7a-9f3b-c03a8f050ecd', '2027-04-04 04:31:04.036+00'),
	('\x97345f78dc69ea6f60e56916aca30b3675a0a7cb3a52dbfdc52cda9a58abba3b', '84c38386-99a2-4944-b6cb-41b0a7e128dd', '2027-04-04 04:31:04.056+00'),
	('\xb08414f0d57524167274b9fc12241196f28626401be01d54a8a173af64c0f6d1', '4bbeb808-a300-46b9-b09b-5d50ccc2de34', '2027-04-04 04:31:04.059+00'),
	('\x823e10d52dc003e0f5786bbc2c2b8bd63148ea32bd706e3ddaeab976f5d65e02', '2fdc844c-8f3b-48fb-8570-258d91f368d7', '2027-04-04 04:31:04.904+00'),
	('\x6f876653af2b087873da2c75685b1445c87232e2e052b202067fd949b4d27a19', 'f6425839-f838-495e-8577-bdeb77687f29', '2027-04-04 04:31:04.95+00'),
	('\x6e3fed4850ec78e8f8ee1d73ed40e14668d66c402bd8d4ee28a0c288f51fc4f8', 'e80fc28f-0117-489b-9c83-82c9e819d56a', '2027-04-04 04:31:04.982+00'),
	('\xeefad6839809a2d49ec90f3b8377620306fa15ab3cbf0e96305d3c4c1b89a4ed', 'c7b54191-bd2f-4500-9ed0-4d4807634baf', '2027-04-04 04:31:05.24+00'),
	('\x48382221e07fbcffd47f90346dff780c1eed76bc391671787963addb1345abb1', '786c2bb9-b86f-4db3-8bc1-87ee2ac98a8b', '2027-04-04 04:31:05.477+00'),
	('\xec2247cd7583c9d4e9755781f44a0213254635fde235b0ee8fb29c2f9b0b1d93', 'c78c55ff-5c51-4eec-a150-9705778b958d', '2027-04-04 04:31:05.543+00'),
	('\xb9d1844c33069b518aa737d7a3d24ee69a43b31250590931cacc400486fa236f', 'ba8d5c72-0bb0-441a-8aa8-96f5bb7fb20a', '2027-04-04 04:31:05.565+00'),
	('\x073347495bf9c9c9829ea77fdb841f4d09aebe56d111387a6d121d744ebc8ea0', '03b8b0d5-cd21-435e-b279-945ab5e2704a', '2027-04-04 04:31:05.598+00');
INSERT INTO public.reports OVERRIDING SYSTEM VALUE VALUES
	('8d58cf97-884a-4afe-bc80-d8fc40774353', 1, '2027-01-04 04:31:05.484+00', 'a289fefb-9f09-48dc-ae32-18f26dac739e', '5b2b9242-6074-4a2d-b6a4-7be6d0d064ca', 'stalling', 'Never moves.', NULL, NULL, '[]', 'open', NULL, NULL, NULL, NULL);
INSERT INTO public.revocations VALUES
	(0, '70ead17b-38d8-4b61-9426-8e7886a7b2a2', '75c00c2d-d93f-4529-8c66-df09d4d4fa2a'),
	(1, '9df627cb-e240-45e1-bb60-1976cf075207', '8fcc1912-7b47-48f9-abba-fe8617561216'),
	(2, '7825b7da-12bf-4c7d-856c-97d87166b7dc', '05866da7-90b3-46e8-be11-36ec8ffb8562'),
	(3, '114c96e1-c05a-4b2c-aae4-895ed5ff4e73', '5b2b9242-6074-4a2d-b6a4-7be6d0d064ca');
INSERT INTO public.saved_setups OVERRIDING SYSTEM VALUE VALUES
	('d17e208d-5909-4e5f-a04f-d82c48cde954', 'mine', 1, '4444333335/2222222255/5666677788/M9SBBBBBBF');
INSERT INTO public.sessions VALUES
	('56e0e66b-98e0-4d7a-9f3b-c03a8f050ecd', 'd17e208d-5909-4e5f-a04f-d82c48cde954', '2027-04-04 04:31:04.036+00'),
	('84c38386-99a2-4944-b6cb-41b0a7e128dd', 'a289fefb-9f09-48dc-ae32-18f26dac739e', '2027-04-04 04:31:04.056+00'),
	('4bbeb808-a300-46b9-b09b-5d50ccc2de34', 'c8eb2f19-5189-4788-8425-fb75198efada', '2027-04-04 04:31:04.059+00'),
	('2fdc844c-8f3b-48fb-8570-258d91f368d7', '565897e3-4416-4025-a9c2-acfb66f16e2e', '2027-04-04 04:31:04.904+00'),
	('f6425839-f838-495e-8577-bdeb77687f29', '16514835-e42c-4cd1-a907-ef9b5e7b6002', '2027-04-04 04:31:04.95+00'),
	('e80fc28f-0117-489b-9c83-82c9e819d56a', '1e291d2f-2dd1-498a-8f5e-00b69512287a', '2027-04-04 04:31:04.982+00'),
	('c7b54191-bd2f-4500-9ed0-4d4807634baf', '05866da7-90b3-46e8-be11-36ec8ffb8562', '2027-04-04 04:31:05.24+00'),
	('786c2bb9-b86f-4db3-8bc1-87ee2ac98a8b', '5b2b9242-6074-4a2d-b6a4-7be6d0d064ca', '2027-04-04 04:31:05.477+00'),
	('c78c55ff-5c51-4eec-a150-9705778b958d', '565897e3-4416-4025-a9c2-acfb66f16e2e', '2027-04-04 04:31:05.543+00'),
	('ba8d5c72-0bb0-441a-8aa8-96f5bb7fb20a', '16514835-e42c-4cd1-a907-ef9b5e7b6002', '2027-04-04 04:31:05.565+00'),
	('03b8b0d5-cd21-435e-b279-945ab5e2704a', '8768e546-9bd3-4316-ab7b-db93f2831583', '2027-04-04 04:31:05.598+00');
INSERT INTO public.setup_totals VALUES
	('name:bo', 'classic', 1, '{0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0}'),
	('name:åse', 'classic', 1, '{0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0}', '{0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0}'),
	('own:1e291d2f-2dd1-498a-8f5e-00b69512287a', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:565897e3-4416-4025-a9c2-acfb66f16e2e', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:1e291d2f-2dd1-498a-8f5e-00b69512287a', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:565897e3-4416-4025-a9c2-acfb66f16e2e', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('all', 'animals', 2, '{0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,1,0,0,0,0,0,0,0,0,0,1,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,1,0,1,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0}', '{0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0}'),
	('all', 'classic', 4, '{0,0,0,1,0,2,0,0,1,0,0,0,0,0,0,2,1,0,0,0,0,0,0,1,0,0,2,1,0,0,0,0,0,0,0,1,1,0,0,0,0,1,1,0,0,0,0,1,0,0,0,2,0,0,1,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,3,1,1,2,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,2,1,0,1,1,0,0,0,0,1,0,0,0,0,0,1,1,0,1,0,0,0,0,0,1,0,1,0,1,0,0,1,1,0,0,0,0,0,0,2,0,0,0,0,0,0,0,1,1,0,0,0,2,1,1,0,0,0,0,0,0,0,0,0,2,1,0,0,0,0,0,0,1,0,0,1,0,0,0,1,0,0,1,0,1,0,0,1,0,0,0,0,0,1,0,0,2,0,0,1,1,0,0,0,0,1,0,0,1,1,0,0,1,0,0,0,2,0,0,0,0,0,0,0,0,1,1,1,0,0,0,0,1,0,1,0,0,1,1,0,1,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,2,0,0,1,0,0,1,1,0,0,0,0,1,0,0,1,0,0,0,1,0,1,0,0,1,0,1,0,0,0,1,0,1,0,0,0,1,0,0,2,0,1,0,1,0,0,0,0,0,0,0,2,0,0,0,1,1,0,0,0,0,0,0,0,0,0,1,1,0,0,2,0,0,0,0,1,0,0,0,0,0,2,0,1,0,0,0,1,1,1,0,0,0,0,0,0,1,0,0,1,0,0,0,0,1,0,1,1,0,0,0,1,0,2,0,1,0,0,0,0,0,0,0,2,0,1,0,1,0,0,0,0,0,0,0,0,0,2,0,0,1,0,0,1,0,0,0,0,2,0,0,1,1,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,1,0,0,1,0,0,1,1,0,1,0,0,0,0,0,2,0,1,0,0,1,0,0,0,0,0,0,2,1,0,0,0,1,0,0,0,0,0,0,0,0,0,3,0,1,0,0,0,0,0,0,1,0,0,2,1,0,0,0,0,0}', '{0,0,0,0,0,3,0,0,1,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,1,2,0,0,0,0,0,0,0,1,1,0,0,0,0,2,0,0,0,0,0,1,0,0,0,3,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,3,0,2,2,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,2,2,0,1,0,0,0,0,0,1,0,0,0,0,0,1,1,0,0,0,0,0,0,0,2,0,0,0,2,0,0,1,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,2,1,0,0,0,2,1,1,0,0,0,0,0,0,0,0,0,1,2,0,0,0,0,0,0,1,0,0,2,0,0,0,1,0,0,1,0,0,0,0,1,0,0,0,0,0,2,0,0,1,0,0,2,1,0,0,0,0,1,0,0,0,1,0,0,2,0,0,0,1,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,2,0,1,0,0,0,1,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,1,0,0,2,0,0,0,0,0,1,0,0,2,0,0,0,1,0,0,0,0,1,0,1,0,0,0,0,0,1,0,0,0,2,0,0,1,0,1,0,2,0,0,0,0,0,0,0,3,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,1,0,0,2,0,0,0,0,1,0,0,0,0,0,2,0,1,0,0,0,1,1,0,0,0,0,0,0,0,2,0,0,1,0,0,0,0,2,0,1,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,1,0,1,0,2,0,0,0,0,0,0,0,0,0,2,0,0,1,0,0,1,0,0,0,0,1,0,0,1,2,0,0,0,0,0,0,0,0,1,0,2,0,0,0,0,1,0,0,0,0,0,1,2,0,1,0,0,0,0,0,3,0,1,0,0,0,0,0,0,0,0,0,2,1,0,0,0,1,0,0,0,0,0,0,0,0,0,3,0,1,0,0,0,0,0,0,2,0,0,1,1,0,0,0,0,0}'),
	('own:a289fefb-9f09-48dc-ae32-18f26dac739e', 'animals', 1, '{0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:a289fefb-9f09-48dc-ae32-18f26dac739e', 'classic', 1, '{0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:d17e208d-5909-4e5f-a04f-d82c48cde954', 'animals', 1, '{0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0}', '{0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0}'),
	('own:d17e208d-5909-4e5f-a04f-d82c48cde954', 'classic', 1, '{0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('user:a289fefb-9f09-48dc-ae32-18f26dac739e', 'animals', 1, '{0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:a289fefb-9f09-48dc-ae32-18f26dac739e', 'classic', 1, '{0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:d17e208d-5909-4e5f-a04f-d82c48cde954', 'animals', 1, '{0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0}', '{0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0}'),
	('user:d17e208d-5909-4e5f-a04f-d82c48cde954', 'classic', 1, '{0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('all', 'barrage', 4, '{0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('all', 'duel', 2, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('all', 'tournament', 2, '{0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0}', '{0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('own:a289fefb-9f09-48dc-ae32-18f26dac739e', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:a289fefb-9f09-48dc-ae32-18f26dac739e', 'duel', 2, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:a289fefb-9f09-48dc-ae32-18f26dac739e', 'tournament', 1, '{0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:d17e208d-5909-4e5f-a04f-d82c48cde954', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:d17e208d-5909-4e5f-a04f-d82c48cde954', 'duel', 2, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:d17e208d-5909-4e5f-a04f-d82c48cde954', 'tournament', 1, '{0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('user:a289fefb-9f09-48dc-ae32-18f26dac739e', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:a289fefb-9f09-48dc-ae32-18f26dac739e', 'duel', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:a289fefb-9f09-48dc-ae32-18f26dac739e', 'tournament', 1, '{0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:d17e208d-5909-4e5f-a04f-d82c48cde954', 'barrage', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:d17e208d-5909-4e5f-a04f-d82c48cde954', 'duel', 1, '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:d17e208d-5909-4e5f-a04f-d82c48cde954', 'tournament', 1, '{0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0}'),
	('all', 'lightning', 4, '{2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0}', '{2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('all', 'ucc', 2, '{0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,1,1,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,1,0,0,1,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0}', '{0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0}'),
	('own:a289fefb-9f09-48dc-ae32-18f26dac739e', 'lightning', 2, '{1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:a289fefb-9f09-48dc-ae32-18f26dac739e', 'ucc', 1, '{0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:d17e208d-5909-4e5f-a04f-d82c48cde954', 'lightning', 2, '{1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('own:d17e208d-5909-4e5f-a04f-d82c48cde954', 'ucc', 1, '{0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0}', '{0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0}'),
	('user:a289fefb-9f09-48dc-ae32-18f26dac739e', 'lightning', 2, '{1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:a289fefb-9f09-48dc-ae32-18f26dac739e', 'ucc', 1, '{0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0}', '{0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:d17e208d-5909-4e5f-a04f-d82c48cde954', 'lightning', 2, '{1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}', '{2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0}'),
	('user:d17e208d-5909-4e5f-a04f-d82c48cde954', 'ucc', 1, '{0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0}', '{0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0}');
INSERT INTO public.site VALUES
	(true, 'Our club', 'ada@example.org', NULL, 'Play fair.', NULL);
INSERT INTO public.tournament_boards VALUES
	('236bba31-2c9b-4789-b02e-02912ca394e2', 1, 1, '16514835-e42c-4cd1-a907-ef9b5e7b6002', '1e291d2f-2dd1-498a-8f5e-00b69512287a', 'cbc9a9e7-3d06-471e-ad3c-91a09dc0bb81', 'red', NULL, NULL, NULL, NULL),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', 1, 1, '565897e3-4416-4025-a9c2-acfb66f16e2e', '16514835-e42c-4cd1-a907-ef9b5e7b6002', 'b10cf32d-ff5b-4229-9e3c-1b5909cdb2fa', 'red', NULL, NULL, NULL, NULL),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', 2, 1, '1e291d2f-2dd1-498a-8f5e-00b69512287a', '565897e3-4416-4025-a9c2-acfb66f16e2e', 'f19b4a94-e5b3-478b-a868-805f476fd42d', 'draw', 'Played at the table.', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, NULL),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 1, 2, 'b12a7df7-9b48-4091-9ace-e930efa76fda', 'ce92ea58-4b84-452a-9391-1cde3ff74212', NULL, NULL, NULL, NULL, NULL, NULL),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 1, 1, 'a04ea2b1-e03e-4c16-993c-9a2a2463bcfc', '601f40d5-878a-41a5-9537-e1a16070bef8', NULL, 'red', 'Played at the table.', 'd17e208d-5909-4e5f-a04f-d82c48cde954', NULL, NULL),
	('130118f1-5500-4bec-af32-6a1266f4976d', 1, 1, '565897e3-4416-4025-a9c2-acfb66f16e2e', '16514835-e42c-4cd1-a907-ef9b5e7b6002', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.tournament_log VALUES
	('236bba31-2c9b-4789-b02e-02912ca394e2', 5, '2027-01-04 04:31:05.026+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'start_round', 1, NULL, NULL, '{"chosen_boards":0}'),
	('236bba31-2c9b-4789-b02e-02912ca394e2', 7, '2027-01-04 04:31:05.079+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'end_tournament', NULL, NULL, NULL, '{"reason":null}'),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', 5, '2027-01-04 04:31:05.111+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'start_round', 1, NULL, NULL, '{"chosen_boards":0}'),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', 7, '2027-01-04 04:31:05.168+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'start_round', 2, NULL, NULL, '{"chosen_boards":0}'),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', 8, '2027-01-04 04:31:05.193+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'set_result', 2, 1, NULL, '{"result":"draw","reason":"Played at the table.","was":null}'),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 2, '2027-01-04 04:31:05.498+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'add_player', NULL, NULL, 'a04ea2b1-e03e-4c16-993c-9a2a2463bcfc', '{}'),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 3, '2027-01-04 04:31:05.502+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'add_player', NULL, NULL, 'ce92ea58-4b84-452a-9391-1cde3ff74212', '{}'),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 4, '2027-01-04 04:31:05.505+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'add_player', NULL, NULL, '601f40d5-878a-41a5-9537-e1a16070bef8', '{}'),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 5, '2027-01-04 04:31:05.508+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'add_player', NULL, NULL, '97ead2bf-a96a-437d-b036-6fa995c95ed4', '{}'),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 6, '2027-01-04 04:31:05.511+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'add_player', NULL, NULL, 'b12a7df7-9b48-4091-9ace-e930efa76fda', '{}'),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 7, '2027-01-04 04:31:05.515+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'change_player', NULL, NULL, '97ead2bf-a96a-437d-b036-6fa995c95ed4', '{"byes":{"1":1}}'),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 8, '2027-01-04 04:31:05.52+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'start_round', 1, NULL, NULL, '{"chosen_boards":0}'),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 9, '2027-01-04 04:31:05.525+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'set_result', 1, 1, NULL, '{"result":"red","reason":"Played at the table.","was":null}'),
	('130118f1-5500-4bec-af32-6a1266f4976d', 2, '2027-01-04 04:31:05.53+00', 'd17e208d-5909-4e5f-a04f-d82c48cde954', 'add_arbiter', NULL, NULL, 'a289fefb-9f09-48dc-ae32-18f26dac739e', '{}'),
	('130118f1-5500-4bec-af32-6a1266f4976d', 5, '2027-01-04 04:31:05.581+00', 'a289fefb-9f09-48dc-ae32-18f26dac739e', 'start_round', 1, NULL, NULL, '{"chosen_boards":0}');
INSERT INTO public.tournament_players OVERRIDING SYSTEM VALUE VALUES
	('236bba31-2c9b-4789-b02e-02912ca394e2', '16514835-e42c-4cd1-a907-ef9b5e7b6002', 2, 1, 2, 'playing', NULL, NULL, NULL, '{}', NULL),
	('236bba31-2c9b-4789-b02e-02912ca394e2', '1e291d2f-2dd1-498a-8f5e-00b69512287a', 3, 1, 3, 'playing', NULL, NULL, NULL, '{}', NULL),
	('236bba31-2c9b-4789-b02e-02912ca394e2', '565897e3-4416-4025-a9c2-acfb66f16e2e', 1, 1, 1, 'playing', NULL, NULL, NULL, '{}', NULL),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', '16514835-e42c-4cd1-a907-ef9b5e7b6002', 5, 2, 2, 'playing', NULL, NULL, NULL, '{}', NULL),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', '1e291d2f-2dd1-498a-8f5e-00b69512287a', 6, 2, 3, 'playing', NULL, NULL, NULL, '{}', NULL),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', '565897e3-4416-4025-a9c2-acfb66f16e2e', 4, 2, 1, 'playing', NULL, NULL, NULL, '{}', NULL),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', '601f40d5-878a-41a5-9537-e1a16070bef8', 9, 3, 3, 'playing', 'Anouk', 'anouk', NULL, '{}', NULL),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', '97ead2bf-a96a-437d-b036-6fa995c95ed4', 10, 3, 4, 'playing', 'Piet', 'piet', NULL, '{"1": 1}', NULL),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 'a04ea2b1-e03e-4c16-993c-9a2a2463bcfc', 7, 3, 1, 'playing', 'Jürgen Müller', 'jürgen müller', NULL, '{}', NULL),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 'b12a7df7-9b48-4091-9ace-e930efa76fda', 11, 3, 5, 'playing', 'Sam', 'sam', NULL, '{}', NULL),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 'ce92ea58-4b84-452a-9391-1cde3ff74212', 8, 3, 2, 'playing', 'Γιώργος', 'γιώργος', NULL, '{}', NULL),
	('130118f1-5500-4bec-af32-6a1266f4976d', '16514835-e42c-4cd1-a907-ef9b5e7b6002', 14, 4, 2, 'playing', NULL, NULL, NULL, '{}', NULL),
	('130118f1-5500-4bec-af32-6a1266f4976d', '565897e3-4416-4025-a9c2-acfb66f16e2e', 13, 4, 1, 'playing', NULL, NULL, NULL, '{}', NULL);
INSERT INTO public.tournament_rounds VALUES
	('236bba31-2c9b-4789-b02e-02912ca394e2', 1, '2027-01-04 04:31:05.02+00', '565897e3-4416-4025-a9c2-acfb66f16e2e', NULL),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', 1, '2027-01-04 04:31:05.105+00', '1e291d2f-2dd1-498a-8f5e-00b69512287a', NULL),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', 2, '2027-01-04 04:31:05.162+00', '16514835-e42c-4cd1-a907-ef9b5e7b6002', NULL),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 1, '2027-01-04 04:31:05.519+00', NULL, NULL),
	('130118f1-5500-4bec-af32-6a1266f4976d', 1, '2027-01-04 04:31:05.58+00', NULL, '2027-01-18 04:31:05.58+00');
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	('236bba31-2c9b-4789-b02e-02912ca394e2', 1, 'd17e208d-5909-4e5f-a04f-d82c48cde954', '2027-01-04 04:31:04.987+00', 'League', NULL, 1, 'barrage', '{"initial_s":6000,"increment_s":0,"per_move_s":null,"delay_s":null}', false, 'public', NULL, 2, 1, 0, NULL, NULL, 600, 'finished', 1, 3, 7, NULL, '2027-01-11 04:31:05.076+00', NULL, false, 'online', 'anyone', NULL, '{}', '{"cause":"arbiter","reason":null}', false),
	('4000a1fd-6109-4d8d-b723-fd546d1b87ff', 2, 'd17e208d-5909-4e5f-a04f-d82c48cde954', '2027-01-04 04:31:05.082+00', 'Swiss', 3, NULL, 'barrage', '{"initial_s":6000,"increment_s":0,"per_move_s":null,"delay_s":null}', false, 'public', NULL, 2, 1, 0, NULL, NULL, 600, 'running', 2, 3, 8, NULL, '2027-04-04 04:31:05.192+00', NULL, false, 'online', 'anyone', NULL, '{}', NULL, false),
	('660df067-bc80-4fb1-86af-43c63e2a99ee', 3, 'd17e208d-5909-4e5f-a04f-d82c48cde954', '2027-01-04 04:31:05.493+00', 'Tables', 3, NULL, 'barrage', 'null', false, 'public', NULL, 2, 1, 0, NULL, NULL, 600, 'running', 1, 5, 9, NULL, '2027-04-04 04:31:05.524+00', NULL, false, 'table', 'anyone', NULL, '{}', NULL, false),
	('130118f1-5500-4bec-af32-6a1266f4976d', 4, 'd17e208d-5909-4e5f-a04f-d82c48cde954', '2027-01-04 04:31:05.526+00', 'Weeks', 1, NULL, 'barrage', '{"initial_s":6000,"increment_s":0,"per_move_s":null,"delay_s":null}', false, 'public', NULL, 2, 1, 0, NULL, NULL, 600, 'running', 1, 2, 5, NULL, '2027-04-04 04:31:05.581+00', NULL, false, 'online', 'anyone', 1209600, '{a289fefb-9f09-48dc-ae32-18f26dac739e}', NULL, true);
INSERT INTO public.users VALUES
	('bcf92b73-d632-407d-9960-bbabf345290d', 'bot-random', 'builtin', NULL, '2027-01-04 04:31:03.75147+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('2974549a-643f-4986-979d-27abc80e6938', 'bot-novice', 'builtin', NULL, '2027-01-04 04:31:03.75147+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('b7591cfa-6fd4-40e6-bf98-01c89fddf694', 'bot-expert', 'builtin', NULL, '2027-01-04 04:31:03.75147+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('988c98e1-0b51-4316-b6aa-da735892842b', 'bot-beginner', 'builtin', NULL, '2027-01-04 04:31:03.75147+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('9304c394-c509-40f7-a442-c37ae4f59326', 'bot-amateur', 'builtin', NULL, '2027-01-04 04:31:03.75147+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('b57893fa-93af-468e-a9e2-0b77e3187250', 'bot-master', 'builtin', NULL, '2027-01-04 04:31:03.75147+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('c8eb2f19-5189-4788-8425-fb75198efada', 'guest-54330', 'guest', NULL, '2027-01-04 04:31:04.059+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('565897e3-4416-4025-a9c2-acfb66f16e2e', 'cyd', 'user', '$argon2id$v=19$m=19456,t=2,p=1$uaivq3ldtqZO+ZM3Mg7K1Q$A8y+KyvzB70l4hDbpuadosILyhShmcXiZ4WY278WKvE', '2027-01-04 04:31:04.904+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('16514835-e42c-4cd1-a907-ef9b5e7b6002', 'dee', 'user', '$argon2id$v=19$m=19456,t=2,p=1$3XTcikwXfn707EX/YrBUTg$SFNreoj/Af69pIW2C2Tr6x5+0dFpYI37jim85y252IM', '2027-01-04 04:31:04.95+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('8fcc1912-7b47-48f9-abba-fe8617561216', 'guest-41328', 'guest', NULL, '2027-01-04 04:31:05.212+00', false, true, false, NULL, 1, NULL, false, NULL, NULL),
	('d17e208d-5909-4e5f-a04f-d82c48cde954', 'ada', 'user', '$argon2id$v=19$m=19456,t=2,p=1$jesqJfYoEGyqtHswBuypYQ$yF7Nb6UDMwo77Kc6QckC1WHchJHuvPIZ3Qa1l5T8syY', '2027-01-04 04:31:04.036+00', false, false, true, NULL, 0, NULL, false, NULL, NULL),
	('05866da7-90b3-46e8-be11-36ec8ffb8562', 'cheat', 'user', '$argon2id$v=19$m=19456,t=2,p=1$mBYwNzYlFjLYGbmSlFyCdA$FdR+Lssh3Ie49Qdjc5FTrj8pOADVz3EfRoZ6VM5WM3o', '2027-01-04 04:31:05.24+00', true, false, false, NULL, 0, NULL, false, 'Cheats.', NULL),
	('1e291d2f-2dd1-498a-8f5e-00b69512287a', 'eve', 'user', '$argon2id$v=19$m=19456,t=2,p=1$mlTWT6wqdxMRRzudzCSL2Q$DAVoCsHpRkbr/yR6Zl5O3WUyr72nRDoiV9O1HbRFbuU', '2027-01-04 04:31:04.982+00', false, false, false, '\x178e12ce7606cc68cbc6bf03e1060af4c784182a19664cbfe5eaff7d348ca082', 0, NULL, false, NULL, NULL),
	('a289fefb-9f09-48dc-ae32-18f26dac739e', 'bob', 'user', '$argon2id$v=19$m=19456,t=2,p=1$JSJnW0R/s010m6Sn5Z7YLQ$NC5Umi3C49AjZ+RCGhxmCY3UWcagOzJCxlcYG/SAoz4', '2027-01-04 04:31:04.056+00', false, false, false, NULL, 0, NULL, false, NULL, NULL),
	('5b2b9242-6074-4a2d-b6a4-7be6d0d064ca', 'slow', 'user', '$argon2id$v=19$m=19456,t=2,p=1$kBGPNodIM+xdD12x1Z06aw$lv8zjbpsSFXb58UCE85VlHs9ffaxG0bUgMYBi2GGPEg', '2027-01-04 04:31:05.477+00', true, false, false, NULL, 0, NULL, false, 'Stalls.', '2099-01-01 00:00:00+00'),
	('8768e546-9bd3-4316-ab7b-db93f2831583', 'fay', 'user', '$argon2id$v=19$m=19456,t=2,p=1$cBHCciWhHltqVh5lW0Zmqg$j/AOn9fF/qxwyAWzk1ImwiMiSxv2et8xWhm18Ce/csQ', '2027-01-04 04:31:05.598+00', false, false, false, NULL, 0, NULL, false, NULL, NULL);
SELECT pg_catalog.setval('public.admin_log_number_seq', 4, true);
SELECT pg_catalog.setval('public.chat_lines_id_seq', 2, true);
SELECT pg_catalog.setval('public.game_positions', 22, true);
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
