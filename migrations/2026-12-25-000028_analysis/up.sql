-- The turning points are judged first, so this can be more than `analysed`, which counts the game's first plies.
ALTER TABLE analyses ADD judged integer NOT NULL DEFAULT 0;

-- JSON: the reason, the line, the odds, the luck and the swing, of which most plies have none.
ALTER TABLE analysed_plies ADD details text NOT NULL DEFAULT '{}';
