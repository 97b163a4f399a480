-- The one clock of all servers.
CREATE FUNCTION stratego_now() RETURNS timestamptz LANGUAGE sql AS $$
    SELECT date_trunc('milliseconds', clock_timestamp())
$$;

-- When a server last reached the database. It has one row.
CREATE TABLE heartbeat (
    one boolean PRIMARY KEY DEFAULT true CHECK (one),
    at timestamptz
);
INSERT INTO heartbeat DEFAULT VALUES;

-- Spans in which no server could take a move. A row stays until every running clock has had the time back.
CREATE TABLE outages (
    began timestamptz NOT NULL,
    ended timestamptz PRIMARY KEY
);

-- Notes that a server is alive, and tells it the time and the outages.
CREATE FUNCTION beat(longest_gap interval, OUT moment timestamptz, OUT starts timestamptz[], OUT ends timestamptz[])
LANGUAGE plpgsql AS $$
DECLARE
    latest timestamptz;
BEGIN
    -- A beat that is lost in a crash only makes the outage look a little longer.
    PERFORM set_config('synchronous_commit', 'off', true);
    SELECT at INTO latest FROM heartbeat WHERE one FOR UPDATE;
    moment := stratego_now();
    IF moment - latest > longest_gap THEN
        INSERT INTO outages VALUES (latest, moment) ON CONFLICT DO NOTHING;
    END IF;
    UPDATE heartbeat SET at = moment WHERE one;
    SELECT coalesce(array_agg(began ORDER BY ended), '{}'), coalesce(array_agg(ended ORDER BY ended), '{}')
    INTO starts, ends FROM outages;
END $$;
