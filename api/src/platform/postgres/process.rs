//! PostgreSQL's main process, tied to the life of ours.

use std::{
    fs::{self, File, Permissions},
    os::unix::fs::PermissionsExt,
    path::PathBuf,
    process::{Child, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, bail, ensure};

use super::{cluster::Cluster, leftovers};

/// Runs its arguments, and asks for a fast shutdown when its input closes. The kernel closes that pipe however the
/// server ends, even by SIGKILL. It asks again and again, since PostgreSQL ignores the signal in its first moments. Its
/// output is the lock of [`leftovers`], which PostgreSQL inherits as descriptor 4.
const WATCHDOG: &str = r#"
    exec 3<&0 4>&1 >&2
    "$@" </dev/null 3<&- &
    postgres=$!
    exec 4>&-
    (read -r _ <&3; while kill -INT $postgres; do sleep 1; done) &
    wait $postgres
    kill $! 2>/dev/null"#;

/// No TCP, and the socket in the cluster's own folder, which only its owner can enter.
const SETTINGS: [&str; 6] = [
    "listen_addresses=",
    "unix_socket_directories=.",
    "port=5432",
    "fsync=on",
    "max_connections=200",
    "log_checkpoints=off",
];

/// After a kill, the PostgreSQL of the server before may still be shutting down.
const HANDOVER: Duration = Duration::from_secs(15);
const LONGEST_RECOVERY: Duration = Duration::from_secs(600);
const LONGEST_SHUTDOWN: Duration = Duration::from_millis(1200);
const LARGEST_LOG: u64 = 1 << 20;
const GLANCE: Duration = Duration::from_millis(10);

pub(super) struct Postmaster {
    watchdog: Child,
}

impl Postmaster {
    /// Starts it and waits until it takes connections.
    pub(super) fn start(cluster: &Cluster) -> anyhow::Result<Self> {
        let began = Instant::now();
        let mut postmaster = loop {
            if let Some(postmaster) = Self::spawn(cluster)? {
                break postmaster;
            }
            ensure!(
                began.elapsed() < HANDOVER,
                "Another PostgreSQL is still running in {}: stop it, or wait for it to stop.",
                cluster.folder().display()
            );
            sleep(GLANCE);
        };
        while !is_ready(cluster) {
            if postmaster.has_exited() || began.elapsed() > LONGEST_RECOVERY {
                let log = fs::read(log_path(cluster)).unwrap_or_default();
                let log = String::from_utf8_lossy(&log);
                let cause = log
                    .lines()
                    .rev()
                    .find_map(|line| line.split_once("FATAL:"))
                    .map_or("no reason given", |(_, cause)| cause);
                bail!("The private PostgreSQL did not start ({}): see {}.", cause.trim(), log_path(cluster).display());
            }
            sleep(GLANCE);
        }
        Ok(postmaster)
    }

    /// Starts PostgreSQL without waiting for it. `None` while an earlier PostgreSQL is still running.
    pub(super) fn spawn(cluster: &Cluster) -> anyhow::Result<Option<Self>> {
        let Some(lock) = leftovers::clear(cluster.folder())? else { return Ok(None) };
        let log = File::options().create(true).append(true).open(log_path(cluster))?;
        // Only the owner may read the log, since it may quote a statement's values, hidden ranks among them.
        log.set_permissions(Permissions::from_mode(0o600))?;
        if log.metadata()?.len() > LARGEST_LOG {
            log.set_len(0)?;
        }
        let mut command = cluster.command("sh");
        command.args(["-c", WATCHDOG, "watchdog"]).arg(cluster.program("postgres")).arg("-D").arg(cluster.folder());
        command.args(SETTINGS.into_iter().flat_map(|setting| ["-c", setting]));
        let watchdog = command.stdin(Stdio::piped()).stdout(lock).stderr(log).spawn().context("Cannot run sh")?;
        Ok(Some(Self { watchdog }))
    }

    pub(super) fn has_exited(&mut self) -> bool {
        !matches!(self.watchdog.try_wait(), Ok(None))
    }
}

impl Drop for Postmaster {
    /// A long last checkpoint may outlast the wait; it then finishes on its own.
    fn drop(&mut self) {
        drop(self.watchdog.stdin.take());
        let began = Instant::now();
        while !self.has_exited() && began.elapsed() < LONGEST_SHUTDOWN {
            sleep(GLANCE);
        }
    }
}

/// Reads `postmaster.pid` as `pg_ctl` does.
fn is_ready(cluster: &Cluster) -> bool {
    let file = fs::read(cluster.folder().join(leftovers::PID_FILE)).unwrap_or_default();
    String::from_utf8_lossy(&file).lines().nth(7).is_some_and(|status| status.trim() == "ready")
}

fn log_path(cluster: &Cluster) -> PathBuf {
    cluster.folder().with_extension("log")
}
