-- A rematch that was called off makes way for another.
DROP INDEX games_rematched;
CREATE UNIQUE INDEX games_rematched ON games (rematch_of) WHERE rematch_of IS NOT NULL AND stage <> 'aborted';

-- The game that an invitation to practise would copy. NULL once the copy is made.
ALTER TABLE practice_games ADD COLUMN source uuid;
CREATE INDEX practice_games_awaiting ON practice_games (source) WHERE source IS NOT NULL;
-- A damaged log must not stop this, so nothing is cast that may not fit.
UPDATE practice_games SET source = (event -> 'practice' ->> 'game')::uuid FROM games, events
WHERE games.id = practice_games.game_id AND stage = 'reserved' AND events.game_id = games.id AND seq = 1
    AND event -> 'practice' ->> 'game' ~ '^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$';

CREATE FUNCTION forget_source() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE practice_games SET source = NULL WHERE game_id = NEW.id;
    RETURN NULL;
END $$;

CREATE TRIGGER joined_practice_needs_no_source AFTER UPDATE OF stage ON games
    FOR EACH ROW WHEN (OLD.stage = 'reserved' AND NEW.stage = 'playing') EXECUTE FUNCTION forget_source();
