-- Closes the server's objects to every role but their owner. Hosts such as Supabase grant each new object to roles that
-- anybody can use, and a restore makes them all new. Where nothing is open, no table is altered.
DO $$
DECLARE
    home oid := to_regnamespace(quote_ident(current_schema));
    command text;
BEGIN
    INSERT INTO own_objects
    SELECT relname FROM pg_class WHERE relnamespace = home AND relkind IN ('r', 'p', 'v', 'm', 'S')
    UNION SELECT proname FROM pg_proc WHERE pronamespace = home
    EXCEPT SELECT unnest(current_setting('stratego.names_before')::name[])
    ON CONFLICT DO NOTHING;

    -- An array, since a table cannot be altered while a loop is reading it.
    FOREACH command IN ARRAY ARRAY(
        WITH objects (object, owner, grants) AS (
            SELECT 'TABLE ' || oid::regclass, relowner, relacl
            FROM pg_class JOIN own_objects ON name = relname WHERE relnamespace = home
            UNION ALL
            SELECT 'ROUTINE ' || oid::regprocedure, proowner, coalesce(proacl, acldefault('f', proowner))
            FROM pg_proc JOIN own_objects ON name = proname WHERE pronamespace = home
        )
        SELECT format(
            'REVOKE ALL ON %s FROM %s CASCADE', object, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
        )
        FROM objects, aclexplode(grants) WHERE grantee <> owner
        UNION
        -- Row security without a policy shows rows to the owner alone. Unlike a revocation, it survives a restore.
        SELECT format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY', oid::regclass)
        FROM pg_class JOIN own_objects ON name = relname
        WHERE relnamespace = home AND relkind IN ('r', 'p') AND NOT relrowsecurity
    ) LOOP
        EXECUTE command;
    END LOOP;
END $$;
