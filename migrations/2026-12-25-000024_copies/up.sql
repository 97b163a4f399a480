-- Copies of one game share a fingerprint, and the totals hold an import only if they hold no other copy.
ALTER TABLE counted_setups ADD COLUMN fingerprint uuid, ADD COLUMN imported boolean NOT NULL DEFAULT false;
-- Until it is counted again, each game stands for itself, as the totals have it.
UPDATE counted_setups SET fingerprint = game_id;
ALTER TABLE counted_setups ALTER COLUMN fingerprint SET NOT NULL;
CREATE INDEX counted_setups_copies ON counted_setups (fingerprint);

INSERT INTO setup_backlog SELECT DISTINCT game_id FROM counted_setups ON CONFLICT (game_id) DO UPDATE SET number = DEFAULT;
