//! Finding the schema that holds the server's tables. The search path alone does not tell: a dump lacks the setting, and a
//! new schema with the role's name comes first in the default one.

use anyhow::bail;
use diesel::sql_types::{Array, Bool, Nullable, Text};
use diesel_async::RunQueryDsl;

use crate::platform::db::{Connection, statement};

/// The first schema of the search path, and whether it was chosen or is only a default; the schemas with an installation
/// that the role can read, those on the path first and in its order; and one whose installation it cannot read.
const SEARCH: &str = "
    WITH installed AS (
        SELECT nspname::text AS name, array_position(current_schemas(false), nspname) AS place,
            nspname = current_schema IS TRUE OR bool_and(has_table_privilege(pg_class.oid, 'SELECT')) AS is_readable
        FROM pg_namespace JOIN pg_class ON relnamespace = pg_namespace.oid
        WHERE relname IN ('__diesel_schema_migrations', 'events', 'games', 'participants')
        GROUP BY nspname HAVING count(*) = 4
    ), found AS (SELECT * FROM installed WHERE is_readable)
    SELECT current_schema::text,
        current_schema IS NOT NULL
            AND (current_schema NOT IN ('public', current_user) OR current_setting('search_path') = quote_ident(current_schema)),
        ARRAY(SELECT name FROM found ORDER BY place, name), EXISTS (SELECT FROM found WHERE place IS NOT NULL),
        (SELECT min(name) FROM installed WHERE NOT is_readable)";

/// The schema with the installation, or else the one in which it is to be made, if there is any.
pub(super) async fn find(connection: &mut Connection, place: &str) -> anyhow::Result<Option<String>> {
    let searching = statement::<(Nullable<Text>, Bool, Array<Text>, Bool, Nullable<Text>)>(SEARCH);
    let (first, is_chosen, found, is_on_path, locked): (Option<String>, bool, Vec<String>, bool, Option<String>) =
        searching.get_result(connection).await?;
    let schema = match &found[..] {
        _ if is_chosen => first.clone(),
        // A role with a schema of its own may be one of several tenants.
        [] if let Some(locked) = locked.filter(|_| first.as_deref() == Some("public")) => bail!(
            "The {place} has an installation in the schema {locked}, which this role cannot read: restore it as this \
             role. To start a new one beside it, add options=-csearch_path%3Dpublic to DATABASE_URL."
        ),
        [] => first.clone(),
        [only] => Some(only.clone()),
        [earliest, ..] if is_on_path => Some(earliest.clone()),
        several => bail!(
            "The {place} has installations in the schemas {}, and the search path names none: choose one by adding \
             options=-csearch_path%3DNAME to DATABASE_URL.",
            several.join(", ")
        ),
    };
    let others: Vec<&String> = found.iter().filter(|&name| Some(name) != schema.as_ref()).collect();
    if !others.is_empty() {
        tracing::warn!(
            schema,
            ?others,
            "other schemas have installations, which are not used: the search path chooses"
        );
    } else if schema != first {
        tracing::info!(schema, "the tables are not in the first schema of the search path");
    }
    Ok(schema)
}
