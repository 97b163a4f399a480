//! The lock files that a killed PostgreSQL leaves behind.
//!
//! PostgreSQL judges them by the process id in them. In a new container, or after a reboot, that id may belong to
//! anything, even to the new PostgreSQL. A lock that the kernel holds ends with the processes themselves.

use std::{
    fs::{self, File, TryLockError},
    io::ErrorKind,
    os::unix::net::UnixStream,
    path::Path,
};

use anyhow::Context;

use super::{SOCKET, short_way_to};

pub(super) const PID_FILE: &str = "postmaster.pid";

/// Clears the cluster's folder for a new PostgreSQL, and gives the lock that all its processes are to inherit. `None`
/// while any process of an earlier one lives.
pub(super) fn clear(folder: &Path) -> anyhow::Result<Option<File>> {
    let path = folder.with_extension("lock");
    let lock = File::create(&path).with_context(|| format!("Cannot write to {}", path.display()))?;
    match lock.try_lock() {
        Err(TryLockError::WouldBlock) => return Ok(None),
        outcome => outcome.with_context(|| format!("Cannot lock {}", path.display()))?,
    }
    if is_listening(folder)? {
        return Ok(None);
    }
    for file in [folder.join(PID_FILE), folder.join(format!("{SOCKET}.lock"))] {
        if file.exists() {
            fs::remove_file(&file).with_context(|| format!("Cannot remove {}", file.display()))?;
        }
    }
    Ok(Some(lock))
}

/// A PostgreSQL that was started by hand holds no lock. Its file names its port and socket.
fn is_listening(folder: &Path) -> anyhow::Result<bool> {
    let file = fs::read(folder.join(PID_FILE)).unwrap_or_default();
    let file = String::from_utf8_lossy(&file);
    let (Some(port), Some(sockets)) = (file.lines().nth(3), file.lines().nth(4)) else { return Ok(false) };
    let (sockets, _shortcut) = short_way_to(&folder.join(sockets))?;
    let outcome = UnixStream::connect(sockets.join(format!(".s.PGSQL.{port}")));
    Ok(!outcome.is_err_and(|error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::ConnectionRefused)))
}
