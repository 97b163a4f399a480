-- Glicko-2, folded over the rated games in the order of their positions.
CREATE TABLE ratings (
    user_id uuid NOT NULL REFERENCES users,
    ruleset text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    wins integer NOT NULL,
    draws integer NOT NULL,
    losses integer NOT NULL,
    played_at timestamptz NOT NULL,
    PRIMARY KEY (user_id, ruleset)
);
CREATE INDEX ratings_ranked ON ratings (ruleset, rating, user_id);
