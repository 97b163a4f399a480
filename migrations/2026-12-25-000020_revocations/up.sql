-- The accounts of which a cached token or name may no longer hold, in the order of commits. Only the latest lines are
-- kept: a server that has missed more checks everything again.
CREATE TABLE revocations (
    number bigint PRIMARY KEY,
    -- Unlike the number, it cannot come round again after a restore.
    stamp uuid NOT NULL DEFAULT gen_random_uuid(),
    user_id uuid NOT NULL
);
INSERT INTO revocations (number, user_id) VALUES (0, gen_random_uuid());

CREATE FUNCTION note_revocation() RETURNS trigger LANGUAGE plpgsql AS $$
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

DROP FUNCTION stamp_accounts CASCADE;
DELETE FROM own_objects WHERE name = 'stamp_accounts';
ALTER TABLE installation DROP COLUMN accounts_stamp;

-- Deferred, so that the lock is taken last and briefly.
CREATE CONSTRAINT TRIGGER changes_are_noted AFTER UPDATE ON users INITIALLY DEFERRED FOR EACH ROW
    WHEN (OLD.generation <> NEW.generation OR OLD.suspended <> NEW.suspended OR OLD.username <> NEW.username)
    EXECUTE FUNCTION note_revocation('id');
CREATE CONSTRAINT TRIGGER revocations_are_noted AFTER DELETE ON program_tokens INITIALLY DEFERRED FOR EACH ROW
    EXECUTE FUNCTION note_revocation('user_id');
