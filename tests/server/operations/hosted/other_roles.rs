//! A host that grants every new object to a role that anybody can use, as Supabase does.

use std::{fs, sync::Arc};

use serde_json::json;
use stratego_tests::{Database, Launch, Match, assert_says, outcome, program, scratch_folder};

use crate::operations::support::{refusal, run_example};

/// The server's user is no superuser, and makes the default grants.
struct Host {
    database: Arc<Database>,
    owner: String,
    anon: String,
}

impl Host {
    fn new() -> Self {
        let database = Arc::new(Database::create());
        let (name, [owner, anon]) =
            (database.name(), ["owner", "anon"].map(|role| format!("{}_{role}", database.name())));
        let roles = format!("CREATE USER {owner}; CREATE USER {anon}; ALTER DATABASE {name} OWNER TO {owner}");
        database.connect().batch_execute(&roles).unwrap();
        let host = Self { database, owner, anon };
        for kind in ["TABLES", "SEQUENCES", "FUNCTIONS"] {
            host.as_owner(&format!("ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT ALL ON {kind} TO {}", host.anon));
        }
        host
    }

    fn url(&self, role: &str) -> String {
        format!("{}?user={role}", self.database.url())
    }

    fn launch(&self) -> Launch {
        Launch::on(&self.database).set("DATABASE_URL", self.url(&self.owner))
    }

    fn as_owner(&self, sql: &str) {
        self.database.connect().batch_execute(&format!("SET ROLE {}; {sql}", self.owner)).unwrap();
    }

    /// The objects on which the other role has any privilege.
    fn open_objects(&self) -> Vec<String> {
        let sql = "
            SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND CASE
                WHEN relkind = 'S' THEN has_sequence_privilege($1::name, oid, 'USAGE, SELECT, UPDATE')
                ELSE has_table_privilege($1::name, oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE, REFERENCES, TRIGGER')
            END
            UNION SELECT proname FROM pg_proc
            WHERE pronamespace = 'public'::regnamespace AND has_function_privilege($1::name, oid, 'EXECUTE')
            ORDER BY 1";
        self.database.connect().query(sql, &[&self.anon]).unwrap().iter().map(|row| row.get(0)).collect()
    }
}

#[test]
fn other_roles_get_nothing_of_the_servers_and_keep_the_rest() {
    let host = Host::new();
    host.as_owner("CREATE TABLE shop (price integer); INSERT INTO shop VALUES (1)");
    Match::endless(&host.launch().start(), json!({})).shuttle(0);
    assert_eq!(host.open_objects(), ["shop"]);

    host.as_owner("CREATE TABLE blog (); GRANT SELECT ON events TO PUBLIC");
    host.launch().start();
    assert_eq!(host.open_objects(), ["blog", "shop"]);
    let mut anon = postgres::Client::connect(&host.url(&host.anon), postgres::NoTls).unwrap();
    assert_eq!(anon.query("TABLE shop", &[]).unwrap().len(), 1);
}

#[test]
fn a_database_of_the_first_release_is_closed_too() {
    let host = Host::new();
    let dump = concat!(env!("CARGO_MANIFEST_DIR"), "/server/operations/stored/0.1.0/dump.sql");
    host.as_owner(&fs::read_to_string(dump).unwrap());
    assert!(host.open_objects().contains(&"installation".into()));
    host.launch().start().guest();
    assert_eq!(host.open_objects(), [""; 0]);
}

#[test]
fn a_restored_backup_shows_other_roles_no_row_even_before_a_server_starts() {
    let (old, new, folder) = (Host::new(), Host::new(), scratch_folder());
    let server = old.launch().start();
    let game = Match::endless(&server, json!({}));
    let view = game.shuttle(0);
    run_example(r#"pg_dump --dbname="$DATABASE_URL""#, folder.path(), &old.launch());
    let restored = run_example(r#"pg_restore --dbname="$DATABASE_URL""#, folder.path(), &new.launch());
    assert_says(&restored, &["Games: 1,", "faults: 0"]);

    let mut anon = postgres::Client::connect(&new.url(&new.anon), postgres::NoTls).unwrap();
    let tables = anon.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'", &[]).unwrap();
    assert!(tables.len() > 10);
    for table in tables.iter().map(|row| row.get::<_, &str>(0)) {
        assert!(anon.query(&format!("TABLE {table}"), &[]).unwrap().is_empty(), "{table}");
    }
    let (status, text) = outcome(program().arg("check").env("DATABASE_URL", new.url(&new.anon)));
    assert!(status == 1 && text.contains("the user that the server uses"), "{text}");

    assert_eq!(game.players.red.at(&new.launch().start()).get(&game.path), view);
    assert_eq!(new.open_objects(), [""; 0]);
}

#[test]
fn an_installation_that_another_role_has_restored_is_not_passed_over() {
    let host = Host::new();
    host.database.connect().batch_execute("CREATE SCHEMA restored").unwrap();
    let url = format!("{}?options=-csearch_path%3Drestored", host.database.url());
    Launch::on(&host.database).set("DATABASE_URL", url).start();
    assert_says(&refusal(host.launch()), &["schema restored", "cannot read", "search_path%3Dpublic"]);
    host.launch().set("DATABASE_URL", host.url(&host.owner) + "&options=-csearch_path%3Dpublic").start().account("ada");
}
