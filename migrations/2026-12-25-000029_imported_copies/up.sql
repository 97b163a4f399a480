-- Tells whether a game has an imported copy, without reading the copies that were played here.
CREATE INDEX counted_setups_imports ON counted_setups (fingerprint) WHERE imported;
