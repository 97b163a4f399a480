//! The private PostgreSQL that the server runs when it is given no database.

mod binaries;
mod cluster;
mod download;
mod leftovers;
mod locate;
mod process;

use std::{
    ffi::OsStr,
    fs::{self, File, TryLockError},
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
    sync::mpsc::{self, RecvTimeoutError},
    thread::{self, JoinHandle},
    time::Duration,
};

use anyhow::{Context, ensure};
use tempfile::TempDir;

pub use binaries::postgres_programs;
pub use locate::Database;

use crate::platform::config::PrivateConfig;
use cluster::Cluster;
use process::Postmaster;

const USER: &str = "stratego";
const SOCKET: &str = ".s.PGSQL.5432";
/// The longest socket path that every Unix takes.
const LONGEST_SOCKET_PATH: usize = 103;

/// A durable PostgreSQL on a private Unix socket. It is restarted if it dies, and stops when this is dropped or the
/// process ends in any way.
pub struct PrivatePostgres {
    data_dir: PathBuf,
    binaries: PathBuf,
    socket_folder: PathBuf,
    /// `None` if another process runs PostgreSQL and holds the lock.
    supervisor: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
    _shortcut: Option<TempDir>,
    _lock: Option<File>,
}

impl PrivatePostgres {
    /// Starts the cluster in `data_dir`, creating it if need be. `binaries` is the folder of `initdb` and `postgres`.
    pub fn start(data_dir: &Path, binaries: &Path) -> anyhow::Result<Self> {
        let data_dir = std::path::absolute(data_dir)?;
        let lock = lock(&data_dir)?.with_context(|| {
            format!(
                "Another server is using {}: stop it, or give this one its own STRATEGO_DATA_DIR.",
                data_dir.display()
            )
        })?;
        Self::open(data_dir, binaries.to_owned(), Some(lock))
    }

    /// Like [`start`](Self::start), but if a server is running the cluster, uses it alongside.
    pub(crate) fn share(config: &PrivateConfig) -> anyhow::Result<Self> {
        let data_dir = config.data_dir()?;
        let (binaries, lock) = (binaries::find(config, cluster::version_in(&data_dir))?, lock(&data_dir)?);
        Self::open(data_dir, binaries, lock)
    }

    /// Like [`share`](Self::share), but creates none: an empty one would pass any check, and make a useless backup.
    pub(crate) fn share_existing(config: &PrivateConfig) -> anyhow::Result<Self> {
        let data_dir = config.data_dir()?;
        ensure!(
            cluster::version_in(&data_dir).is_some(),
            "There is no private database in {} that this user can read: use the server's user and settings.",
            data_dir.display()
        );
        Self::share(config)
    }

    fn open(data_dir: PathBuf, binaries: PathBuf, lock: Option<File>) -> anyhow::Result<Self> {
        let (socket_folder, shortcut) = short_way_to(&cluster::folder_in(&data_dir))?;
        let mut supervisor = None;
        if lock.is_some() {
            let cluster = Cluster::open(&data_dir, &binaries)?;
            let (postmaster, (stop, stopped)) = (Postmaster::start(&cluster)?, mpsc::channel());
            supervisor = Some((stop, thread::spawn(move || supervise(&cluster, postmaster, &stopped))));
        }
        Ok(Self { data_dir, binaries, socket_folder, supervisor, _shortcut: shortcut, _lock: lock })
    }

    pub fn data_dir(&self) -> &Path {
        &self.data_dir
    }

    /// One of its programs, such as `pg_dump`, set to connect to the server's database and no other.
    pub(crate) fn client(&self, name: &OsStr) -> Command {
        let mut command = Command::new(self.binaries.join(name));
        // libpq would take an empty variable, such as `PGSSLMODE`, for a value.
        for (name, _) in std::env::vars_os().filter(|(_, value)| value.is_empty()) {
            command.env_remove(name);
        }
        command.env("PGHOST", &self.socket_folder).env_remove("PGHOSTADDR").env_remove("PGSERVICE");
        command.envs([("PGPORT", "5432"), ("PGUSER", USER), ("PGDATABASE", "postgres")]);
        command
    }

    /// The path of its socket.
    pub fn socket(&self) -> PathBuf {
        self.socket_folder.join(SOCKET)
    }

    /// The URL of one of its databases; `postgres` always exists.
    pub fn url(&self, database: &str) -> String {
        let folder = self.socket_folder.as_os_str().as_encoded_bytes();
        format!(
            "postgres://{USER}@{}/{database}",
            percent_encoding::percent_encode(folder, percent_encoding::NON_ALPHANUMERIC)
        )
    }
}

impl Drop for PrivatePostgres {
    fn drop(&mut self) {
        if let Some((stop, supervisor)) = self.supervisor.take() {
            drop(stop);
            drop(supervisor.join());
        }
    }
}

fn supervise(cluster: &Cluster, mut postmaster: Postmaster, stopped: &mpsc::Receiver<()>) {
    while stopped.recv_timeout(Duration::from_millis(500)) == Err(RecvTimeoutError::Timeout) {
        if postmaster.has_exited() {
            match Postmaster::spawn(cluster) {
                Ok(Some(restarted)) => {
                    tracing::warn!("the private PostgreSQL has stopped; starting it again");
                    postmaster = restarted;
                }
                Ok(None) => {}
                Err(error) => tracing::error!(%error, "the private PostgreSQL cannot be started"),
            }
        }
    }
}

/// Locks the data directory. `None` if another process holds the lock.
fn lock(data_dir: &Path) -> anyhow::Result<Option<File>> {
    let shown = data_dir.display();
    let file = fs::create_dir_all(data_dir).and_then(|()| File::create(data_dir.join("lock"))).map_err(|error| {
        anyhow::anyhow!("Cannot write to {shown} ({error}): set STRATEGO_DATA_DIR to a folder of yours.")
    })?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error).with_context(|| format!("Cannot lock {shown}")),
    }
}

/// The folder itself, or a link to it if a socket in it would have too long a path, or a comma, which separates hosts.
fn short_way_to(folder: &Path) -> anyhow::Result<(PathBuf, Option<TempDir>)> {
    if folder.join(SOCKET).as_os_str().len() <= LONGEST_SOCKET_PATH && !folder.to_string_lossy().contains(',') {
        return Ok((folder.to_owned(), None));
    }
    let shortcut =
        TempDir::with_prefix_in("stratego-", "/tmp").context("Cannot make a folder for the socket in /tmp")?;
    let link = shortcut.path().join("postgres");
    symlink(folder, &link)?;
    Ok((link, Some(shortcut)))
}
