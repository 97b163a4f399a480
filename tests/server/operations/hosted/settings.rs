//! A database's encoding, schemas and time limits.

use std::sync::Arc;

use stratego_tests::{Database, Launch, assert_says, scratch_folder};

use crate::operations::support::{check, refusal, run_example};

fn in_schema(database: &Arc<Database>, schema: &str) -> Launch {
    database.connect().batch_execute(&format!("CREATE SCHEMA IF NOT EXISTS {schema}")).unwrap();
    Launch::on(database).set("DATABASE_URL", format!("{}?options=-csearch_path%3D{schema}", database.url()))
}

#[test]
fn an_encoding_that_cannot_hold_every_name_is_refused() {
    let latin = Arc::new(Database::create_with("TEMPLATE template0 ENCODING 'LATIN1' LOCALE 'C'"));
    assert_says(&refusal(Launch::on(&latin)), &["encoding LATIN1", "UTF8"]);
    let bytes = Arc::new(Database::create_with("TEMPLATE template0 ENCODING 'SQL_ASCII' LOCALE 'C'"));
    let server = Launch::on(&bytes).start();
    let token = server.account("ada").post("me/tokens", serde_json::json!({"name": "Łukasz"}));
    assert_eq!(token["name"], "Łukasz");
}

#[test]
fn tables_in_a_schema_of_their_own_are_found_after_a_restore() {
    let (folder, [old, new]) = (scratch_folder(), [(); 2].map(|()| Arc::new(Database::create())));
    let launch = in_schema(&old, "\"Games\"");
    launch.clone().start().account("ada");
    run_example(r#"pg_dump --dbname="$DATABASE_URL""#, folder.path(), &launch);
    assert_says(
        &run_example(r#"pg_restore --dbname="$DATABASE_URL""#, folder.path(), &Launch::on(&new)),
        &["faults: 0"],
    );
    assert_eq!(Launch::on(&new).start().anonymous().get("users/ada")["username"], "ada");

    let second = in_schema(&new, "second").start();
    second.anonymous().send("GET", "users/ada", "").refused(404, "not_found");
    assert_says(&second.log(), &["other schemas have installations", "Games"]);
    assert_says(&refusal(Launch::on(&new)), &["the schemas Games, second", "search_path"]);
}

#[test]
fn a_new_schema_with_the_roles_name_changes_nothing() {
    let database = Arc::new(Database::create());
    Launch::on(&database).start().account("ada");
    database.connect().batch_execute("CREATE SCHEMA AUTHORIZATION current_user").unwrap();
    assert_eq!(Launch::on(&database).start().anonymous().get("users/ada")["username"], "ada");
    assert_eq!(check(&database).0, 0);
}

#[test]
fn the_hosts_time_limits_stop_neither_migrations_nor_the_check() {
    let database = Arc::new(Database::of_release("0.1.0"));
    let mut sql = database.connect();
    let limits = format!(
        "SELECT format('ALTER DATABASE {} SET %s = 300', name) FROM pg_settings
         WHERE name IN ('statement_timeout', 'transaction_timeout')",
        database.name()
    );
    for row in sql.query(&limits, &[]).unwrap() {
        sql.batch_execute(row.get(0)).unwrap();
    }
    // Each has to wait for a lock for longer than the limits allow.
    let steps: [(&str, &(dyn Fn() + Sync)); 2] =
        [("ratings", &|| drop(Launch::on(&database).start())), ("rating_rules", &|| assert_eq!(check(&database).0, 0))];
    for (table, step) in steps {
        sql.batch_execute(&format!("BEGIN; LOCK {table}")).unwrap();
        std::thread::scope(|scope| {
            let running = scope.spawn(step);
            let waiting = format!("SELECT FROM pg_locks WHERE relation = '{table}'::regclass AND NOT granted");
            stratego_tests::eventually("it waits", || {
                (running.is_finished() || sql.execute(&waiting, &[]).unwrap() > 0).then_some(())
            });
            std::thread::sleep(std::time::Duration::from_millis(600));
            sql.batch_execute("COMMIT").unwrap();
        });
    }
}
