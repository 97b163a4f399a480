//! A database for each test, in one PostgreSQL for the whole run.

use std::{
    fs::Permissions,
    os::unix::{fs::PermissionsExt, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{LazyLock, Mutex},
    time::Duration,
};

use stratego_api::PrivatePostgres;
use tempfile::TempDir;
use uuid::Uuid;

/// A static is never dropped, so the folder is removed by a process that outlives the run, however that ends.
const JANITOR: &str = r#"
    read -r _
    for _ in $(seq 300); do [ -e "$1/postgres/postmaster.pid" ] && sleep 0.1; done
    rm -rf "$1""#;

static CLUSTER: LazyLock<(PrivatePostgres, Child)> = LazyLock::new(|| {
    let folder = scratch_folder().keep();
    let mut janitor = Command::new("sh");
    janitor.args(["-c", JANITOR, "janitor"]).arg(&folder).process_group(0);
    let janitor = janitor.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    (PrivatePostgres::start(&folder, postgres_programs()).unwrap(), janitor)
});

/// The folder of PostgreSQL's programs. On a machine without them they are downloaded, once, as by the server.
pub fn postgres_programs() -> &'static Path {
    static FOUND: LazyLock<Result<PathBuf, String>> =
        LazyLock::new(|| stratego_api::postgres_programs().map_err(|error| error.to_string()));
    FOUND.as_ref().unwrap_or_else(|sentence| panic!("{sentence}"))
}

/// A folder that PostgreSQL's account can enter when the tests run as root.
pub fn scratch_folder() -> TempDir {
    scratch_folder_in(std::env::temp_dir())
}

pub fn scratch_folder_in(parent: impl AsRef<Path>) -> TempDir {
    let folder = TempDir::with_prefix_in("stratego-test-", parent).unwrap();
    std::fs::set_permissions(folder.path(), Permissions::from_mode(0o755)).unwrap();
    folder
}

/// The folder with what a release stored.
pub fn stored_release(version: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("server/operations/stored").join(version)
}

/// An empty database, dropped with this.
pub struct Database {
    name: String,
    ahead: Mutex<Duration>,
}

impl Database {
    pub fn create() -> Self {
        Self::create_with("")
    }

    /// With these options of `CREATE DATABASE`.
    pub fn create_with(options: &str) -> Self {
        let name = format!("test_{}", Uuid::new_v4().simple());
        connect("postgres").batch_execute(&format!("CREATE DATABASE {name} {options}")).unwrap();
        Self { name, ahead: Mutex::default() }
    }

    /// As a release wrote it. Time stands still in it, so that no game expires.
    pub fn of_release(version: &str) -> Self {
        let (database, dump) = (Self::create(), stored_release(version).join("dump.sql"));
        // PostgreSQL 13 refuses even `DEFAULT` for a generated column, if several rows are inserted at once.
        let sql = std::fs::read_to_string(dump).unwrap().replace(", DEFAULT)", ")");
        database.connect().batch_execute(&sql).unwrap();
        database
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn url(&self) -> String {
        CLUSTER.0.url(&self.name)
    }

    pub fn socket(&self) -> PathBuf {
        CLUSTER.0.socket()
    }

    /// PostgreSQL's, which all tests share.
    pub fn log(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(CLUSTER.0.data_dir().join("postgres.log")).unwrap()).into_owned()
    }

    pub fn connect(&self) -> postgres::Client {
        connect(&self.name)
    }

    /// Runs a statement that may change logs, which the database would refuse. Returns how many rows it changed.
    pub fn tamper(&self, sql: &str) -> u64 {
        let mut connection = self.connect();
        connection.batch_execute("SET session_replication_role = replica").unwrap();
        connection.execute(sql, &[]).unwrap()
    }

    /// Moves the database's clock on, as if the servers had been up all the while. They notice at their next beat.
    pub fn skip(&self, span: Duration) {
        // Its trigger would take the jump for an outage.
        self.move_clock(span, "SET LOCAL session_replication_role = replica; UPDATE heartbeat SET at = stratego_now()");
    }

    /// Moves the database's clock on, as if no server had been up.
    pub fn skip_as_outage(&self, span: Duration) {
        self.move_clock(span, "");
    }

    fn move_clock(&self, span: Duration, then: &str) {
        let mut ahead = self.ahead.lock().unwrap();
        *ahead += span;
        let sql = format!(
            "BEGIN; LOCK heartbeat IN EXCLUSIVE MODE;
             CREATE OR REPLACE FUNCTION stratego_now() RETURNS timestamptz LANGUAGE sql AS
             $$ SELECT date_trunc('milliseconds', clock_timestamp() + interval '{} seconds') $$;
             {then}; COMMIT",
            ahead.as_secs_f64()
        );
        self.connect().batch_execute(&sql).unwrap();
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        drop(connect("postgres").batch_execute(&format!("DROP DATABASE {} WITH (FORCE)", self.name)));
    }
}

fn connect(database: &str) -> postgres::Client {
    postgres::Client::connect(&CLUSTER.0.url(database), postgres::NoTls).unwrap()
}
