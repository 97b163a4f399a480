//! The private database's folder, and the account that owns it.

use std::{
    ffi::OsStr,
    fs,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, bail};
use nix::unistd::{Uid, User};

use super::USER;

const UNFINISHED: &str = "initdb-";

pub(super) struct Cluster {
    folder: PathBuf,
    binaries: PathBuf,
    /// PostgreSQL refuses to run as root, so root runs it as this user and group.
    owner: Option<(u32, u32)>,
}

impl Cluster {
    /// The cluster in `data_dir`, which is created if there is none.
    pub(super) fn open(data_dir: &Path, binaries: &Path) -> anyhow::Result<Self> {
        let folder = folder_in(data_dir);
        let cluster = Self { binaries: binaries.to_owned(), owner: owner(&folder)?, folder };
        if !cluster.command("test").arg("-x").arg(data_dir).status().is_ok_and(|status| status.success()) {
            bail!(
                "PostgreSQL cannot run as root, and its own account cannot reach {}: set STRATEGO_DATA_DIR to a folder \
                 that all may enter, such as /var/lib/stratego.",
                data_dir.display()
            );
        }
        if !cluster.folder.exists() {
            cluster.create(data_dir)?;
        }
        Ok(cluster)
    }

    pub(super) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(super) fn program(&self, name: &str) -> PathBuf {
        self.binaries.join(name)
    }

    /// Runs as the owner, out of reach of the terminal's Ctrl-C, and without this server's secrets or any `PG…` setting.
    pub(super) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        let kept = std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH");
        command.env_clear().envs(kept).env("LC_ALL", "C").current_dir("/").process_group(0);
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }

    /// Runs `initdb` in a temporary folder and then renames it, so that a kill never leaves half a cluster.
    fn create(&self, data_dir: &Path) -> anyhow::Result<()> {
        for entry in fs::read_dir(data_dir)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
                drop(fs::remove_dir_all(entry.path()));
            }
        }
        let unfinished = tempfile::TempDir::with_prefix_in(UNFINISHED, data_dir)?;
        chown(unfinished.path(), self.owner.map(|(user, _)| user), self.owner.map(|(_, group)| group))?;
        let mut initdb = self.command(self.program("initdb"));
        initdb
            .args(["--username", USER, "--auth=trust", "--encoding=UTF8", "--locale=C", "--pgdata"])
            .arg(unfinished.path());
        let output = initdb.output().with_context(|| format!("Cannot run {}", self.program("initdb").display()))?;
        if !output.status.success() {
            let complaint = String::from_utf8_lossy(&output.stderr);
            bail!("Cannot create a database in {} ({}).", data_dir.display(), complaint.trim().replace('\n', " "));
        }
        fs::rename(unfinished.keep(), &self.folder)?;
        Ok(fs::File::open(data_dir)?.sync_all()?)
    }
}

pub(super) fn folder_in(data_dir: &Path) -> PathBuf {
    data_dir.join("postgres")
}

/// The major version that made the cluster, if there is one.
pub(super) fn version_in(data_dir: &Path) -> Option<u32> {
    fs::read_to_string(folder_in(data_dir).join("PG_VERSION")).ok()?.trim().parse().ok()
}

fn owner(folder: &Path) -> anyhow::Result<Option<(u32, u32)>> {
    if !Uid::effective().is_root() {
        return Ok(None);
    }
    if let Some(existing) = fs::metadata(folder).ok().filter(|existing| existing.uid() != 0) {
        return Ok(Some((existing.uid(), existing.gid())));
    }
    let user = ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok().flatten());
    let user =
        user.context("PostgreSQL cannot run as root: add a user named postgres, or start the server as another user.")?;
    Ok(Some((user.uid.as_raw(), user.gid.as_raw())))
}
