ALTER TABLE rating_history ADD COLUMN against_established boolean NOT NULL DEFAULT false;
-- A counted game's seats say whose rating was provisional. A deleted account's seat says so always.
UPDATE rating_history SET against_established = true FROM games
WHERE id = game_id AND NOT CASE WHEN red = user_id THEN blue_provisional ELSE red_provisional END;

ALTER TABLE ratings DROP COLUMN established, ADD COLUMN games_against_established integer NOT NULL DEFAULT 0;
ALTER TABLE ratings DISABLE TRIGGER count_rating;
UPDATE ratings SET games_against_established = counted.games
FROM (SELECT user_id, ruleset, count(*) AS games FROM rating_history WHERE against_established GROUP BY 1, 2) AS counted
WHERE (counted.user_id, counted.ruleset) = (ratings.user_id, ratings.ruleset);
ALTER TABLE ratings ENABLE TRIGGER count_rating;

-- Not provisional. The deviation counts as it is shown, rounded, and not after wins over provisional players alone.
ALTER TABLE ratings ADD COLUMN established boolean NOT NULL GENERATED ALWAYS AS (
    games_against_established >= 30 OR deviation < 110.5 AND games_against_established + draws + losses > 0
) STORED;
CREATE INDEX ratings_ranked ON ratings (ruleset, established, rating, user_id);
CREATE INDEX ratings_ranked_by_kind ON ratings (ruleset, kind, established, rating, user_id);

DELETE FROM rating_counts;
INSERT INTO rating_counts SELECT ruleset, established, floor(rating), count(*) FROM ratings GROUP BY 1, 2, 3 ORDER BY 1, 2, 3;
