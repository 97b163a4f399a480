//! A PostgreSQL on a port of the loopback address, with certificates made as its manual makes them.

use std::{
    fs::{self, Permissions},
    net::TcpListener,
    os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink},
    path::PathBuf,
    process::Command,
};

use stratego_api::PrivatePostgres;
use stratego_tests::{Launch, eventually, outcome, postgres_programs, printed, scratch_folder, write_script};
use tempfile::TempDir;
use uuid::Uuid;

/// Each database is named after the ways into it.
const ACCESS: &str = "
    local all stratego trust
    host either ada 127.0.0.1/32 scram-sha-256
    hostssl only_tls ada 127.0.0.1/32 scram-sha-256
    hostnossl only_plain ada 127.0.0.1/32 scram-sha-256
    hostssl by_certificate ada 127.0.0.1/32 cert\n";

/// `issue NAME COMMON_NAME ISSUER DAYS [EXTENSION]`
const CERTIFICATES: &str = r#"
    umask 077
    new="-nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
    self_sign() { openssl req -x509 $new -days 2 -subj /CN=$2 -keyout $1.key -out $1.crt; }
    issue() {
        echo "$5" >extensions
        openssl req $new -subj /CN=$2 -keyout $1.key |
            openssl x509 -req -CA $3.crt -CAkey $3.key -CAcreateserial -days $4 ${5:+-extfile extensions} -out $1.crt
    }
    self_sign authority authority
    self_sign stranger stranger
    self_sign self_signed db.test
    issue expired db.test authority 0 subjectAltName=DNS:db.test
    issue named other.test authority 2 subjectAltName=DNS:db.test,IP:127.0.0.1
    issue common_name_only db.test authority 2
    issue middle middle authority 2 basicConstraints=critical,CA:true
    issue chained wild middle 2 'subjectAltName=DNS:*.db.test'
    cat middle.crt >>chained.crt
    issue ada ada authority 2 extendedKeyUsage=clientAuth"#;

pub struct Hosted {
    _postgres: PrivatePostgres,
    folder: TempDir,
    port: u16,
    password: String,
}

impl Hosted {
    /// It offers no TLS until it is given a certificate.
    pub fn start() -> Self {
        let folder = scratch_folder();
        let (here, real) = (folder.path(), postgres_programs());
        printed(Command::new("sh").args(["-ec", CERTIFICATES]).current_dir(here));
        fs::write(here.join("access"), ACCESS).unwrap();
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let settings = format!("-c listen_addresses=127.0.0.1 -c port={port} -c hba_file='{}/access'", here.display());
        write_script(&here.join("postgres"), &format!("exec '{}/postgres' \"$@\" {settings}", real.display()));
        symlink(real.join("initdb"), here.join("initdb")).unwrap();
        let postgres = PrivatePostgres::start(&here.join("data"), here).unwrap();
        let hosted = Self { _postgres: postgres, folder, port, password: Uuid::new_v4().simple().to_string() };
        let mut sql = hosted.administer();
        let user = format!("SET password_encryption = 'scram-sha-256'; CREATE USER ada PASSWORD '{}'", hosted.password);
        sql.batch_execute(&user).unwrap();
        for database in ["either", "only_tls", "only_plain", "by_certificate"] {
            sql.batch_execute(&format!("CREATE DATABASE {database} OWNER ada")).unwrap();
        }
        hosted
    }

    /// A file in its folder, which is also the home of its clients.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Makes it offer TLS with one of the certificates, in no later version than this.
    pub fn present(&self, certificate: &str, version: &str) {
        let cluster = self.file("data/postgres");
        let (owner, key) = (fs::metadata(&cluster).unwrap().uid(), format!("{certificate}.key"));
        for name in [&key, &format!("{certificate}.crt"), "authority.crt"] {
            fs::copy(self.file(name), cluster.join(name)).unwrap();
            fs::set_permissions(cluster.join(name), Permissions::from_mode(0o600)).unwrap();
            chown(cluster.join(name), Some(owner), None).unwrap();
        }
        let settings = format!(
            "ssl = on\nssl_cert_file = '{certificate}.crt'\nssl_key_file = '{key}'\nssl_ca_file = 'authority.crt'\n\
             ssl_max_protocol_version = '{version}'\n"
        );
        fs::write(cluster.join("postgresql.auto.conf"), settings).unwrap();
        self.administer().batch_execute("SELECT pg_reload_conf()").unwrap();
        let in_force =
            "SELECT WHERE current_setting('ssl_key_file') = $1 AND current_setting('ssl_max_protocol_version') = $2";
        eventually("the settings are in force", || self.administer().query_opt(in_force, &[&key, &version]).unwrap());
    }

    /// `target` is like `db.test/either?sslmode=require`, where `~` is the folder. No name is looked up.
    fn url(&self, target: &str) -> String {
        let (host, rest) = target.split_once('/').unwrap();
        let rest = rest.replace('~', self.folder.path().to_str().unwrap());
        let joint = if rest.contains('?') { '&' } else { '?' };
        format!("postgres://ada:{}@{host}:{}/{rest}{joint}hostaddr=127.0.0.1", self.password, self.port)
    }

    pub fn launch(&self, target: &str) -> Launch {
        Launch::private(self.file("unused")).set("DATABASE_URL", self.url(target)).set("HOME", self.folder.path())
    }

    /// Whether a server's connections are encrypted, or why it does not start.
    pub fn try_server(&self, launch: Launch) -> Result<bool, String> {
        let mut sql = self.administer();
        let ada = "FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE usename = 'ada'";
        eventually("earlier clients are gone", || {
            sql.query(&format!("SELECT {ada}"), &[]).unwrap().is_empty().then_some(())
        });
        let server = launch.try_start().inspect_err(|log| assert!(!log.contains(&self.password), "{log}"))?;
        server.guest();
        Ok(sql.query_one(&format!("SELECT DISTINCT ssl {ada}"), &[]).unwrap().get(0))
    }

    /// The same from libpq itself.
    pub fn try_psql(&self, target: &str) -> Option<bool> {
        let mut psql = Command::new(postgres_programs().join("psql"));
        psql.env_clear().env("HOME", self.folder.path()).arg(self.url(target));
        let (status, text) = outcome(psql.args(["-XAtwc", "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"]));
        (status == 0).then(|| text.starts_with('t'))
    }

    fn administer(&self) -> postgres::Client {
        let mut config = postgres::Config::new();
        config.host_path(self.file("data/postgres")).port(self.port).user("stratego").dbname("postgres");
        config.connect(postgres::NoTls).unwrap()
    }
}
