ALTER TABLE users
    ADD seal_setups boolean NOT NULL DEFAULT false,
    -- What a suspended account is told. Reasons from before this migration were for administrators alone, so they have none.
    ADD suspension_reason text,
    ADD suspended_until timestamptz;
CREATE INDEX users_suspended_until ON users (suspended_until) WHERE suspended_until IS NOT NULL;

ALTER TABLE games ADD sealed boolean NOT NULL DEFAULT false;
ALTER TABLE tournaments ADD seal_setups boolean NOT NULL DEFAULT false;

-- The game, the tournament or the report that an action was about.
ALTER TABLE admin_log ADD subject uuid;

-- An administrator has deleted the imports that the account had made by then.
ALTER TABLE departures ADD imports_until timestamptz;

-- What the operator tells all users. It has one row.
CREATE TABLE site (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    name text,
    contact text,
    announcement text,
    terms text,
    privacy text
);
INSERT INTO site DEFAULT VALUES;

CREATE TABLE chat_lines (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- A game's id, or a digest of a tournament, a round and the two players of a board.
    place uuid NOT NULL,
    -- NULL for a game's line.
    tournament_id uuid,
    round integer,
    board integer,
    at timestamptz NOT NULL,
    author uuid NOT NULL,
    text text NOT NULL,
    -- Who was in the place then. Nobody who comes later may read the line. A blocked opponent is left out.
    readers uuid[] NOT NULL
);
CREATE INDEX chat_lines_by_place ON chat_lines (place, id);
CREATE INDEX chat_lines_by_author ON chat_lines (author, tournament_id);
CREATE INDEX chat_lines_by_time ON chat_lines (at);

CREATE TABLE chat_mutes (
    user_id uuid NOT NULL REFERENCES users ON DELETE CASCADE,
    place uuid NOT NULL,
    -- Others' lines with a higher id are not shown.
    after_line bigint NOT NULL,
    PRIMARY KEY (user_id, place)
);

-- The accounts have no foreign keys, since an unused guest is cleared away.
CREATE TABLE reports (
    id uuid PRIMARY KEY,
    number bigint GENERATED ALWAYS AS IDENTITY,
    created_at timestamptz NOT NULL,
    reporter uuid NOT NULL,
    user_id uuid NOT NULL,
    reason text NOT NULL,
    text text,
    game_id uuid,
    tournament_id uuid,
    -- The copied lines as a JSON array, with their authors' ids.
    chat text NOT NULL,
    status text NOT NULL DEFAULT 'open',
    note text,
    closed_at timestamptz,
    closed_by uuid,
    expires_at timestamptz
);
CREATE INDEX reports_by_status ON reports (status, number);
CREATE INDEX reports_by_user ON reports (user_id, number);
CREATE INDEX reports_by_reporter ON reports (reporter);
CREATE INDEX reports_by_expiry ON reports (expires_at) WHERE expires_at IS NOT NULL;
