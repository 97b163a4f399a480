-- A game for practice copies plies of another. They count towards its creator's `import_totals`, as an import's do.
CREATE TABLE practice_games (
    game_id uuid PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    user_id uuid NOT NULL,
    plies integer NOT NULL,
    -- Such a game is its creator's alone, who may delete it.
    against_bot boolean NOT NULL
);
CREATE INDEX practice_games_deletable ON practice_games (user_id) WHERE against_bot;

CREATE FUNCTION count_practice() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'INSERT' THEN
        INSERT INTO import_totals VALUES (NEW.user_id, counted_plies(NEW.plies))
        ON CONFLICT (user_id) DO UPDATE SET plies = import_totals.plies + excluded.plies;
    ELSE
        UPDATE import_totals SET plies = plies - counted_plies(OLD.plies) WHERE user_id = OLD.user_id;
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER practice_is_counted AFTER INSERT OR DELETE ON practice_games FOR EACH ROW EXECUTE FUNCTION count_practice();

-- An invitation to practise that is called off has copied nothing.
CREATE FUNCTION forget_practice() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM practice_games WHERE game_id = NEW.id;
    RETURN NULL;
END $$;

CREATE TRIGGER aborted_practice_is_free AFTER UPDATE OF stage ON games
    FOR EACH ROW WHEN (OLD.stage = 'reserved' AND NEW.stage = 'aborted') EXECUTE FUNCTION forget_practice();

-- A damaged log must not stop this, so nothing is cast that may not fit.
INSERT INTO practice_games
SELECT games.id, creator.id, (event -> 'practice' ->> 'ply')::integer,
    EXISTS (SELECT FROM users WHERE users.id IN (red, blue) AND kind = 'builtin')
FROM games
JOIN events ON game_id = games.id AND seq = 1
JOIN users AS creator ON creator.id = CASE WHEN red IS NULL OR red::text = event ->> 'invited' THEN blue ELSE red END
WHERE NOT imported AND stage <> 'aborted' AND event -> 'practice' ->> 'ply' ~ '^[0-9]{1,5}$' AND NOT creator.deleted;

-- The exceptions to append-only logs: the whole log of an import, or of practice against a built-in bot, in a
-- transaction that says that it means to.
CREATE OR REPLACE FUNCTION refuse_to_delete_events() RETURNS trigger LANGUAGE plpgsql AS $$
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
