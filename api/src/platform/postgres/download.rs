//! Fetching PostgreSQL's programs for a machine that has none.

use std::{
    env::consts::{ARCH, OS},
    fs::{self, File, Permissions},
    io::{Read, Seek, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use aws_lc_rs::digest;
use flate2::read::GzDecoder;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use ureq::Agent;

use crate::platform::https;

/// The pinned build. A cluster needs the major version that made it, so a build that was downloaded before stays in use.
const VERSION: &str = "17.9.0";
pub(super) const MAJOR: u32 = 17;

const LARGEST_ARCHIVE: u64 = 256 << 20;
const LARGEST_UNPACKED: u64 = 1 << 30;
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(30 * 60);

/// The folders of programs that have been downloaded into `data_dir`.
pub(super) fn earlier(data_dir: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(data_dir).into_iter().flatten().flatten();
    let builds = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with("postgresql-"));
    builds.map(|build| build.path().join("bin"))
}

/// Puts the pinned build into `data_dir`, whole or not at all, and gives the folder of its programs.
pub(super) fn fetch(releases: &str, data_dir: &Path) -> anyhow::Result<PathBuf> {
    let name = format!("postgresql-{VERSION}-{}", target()?);
    let build = data_dir.join(&name);
    let turn = fs::create_dir_all(data_dir).and_then(|()| File::open(data_dir));
    let turn = turn.with_context(|| format!("cannot write to {}", data_dir.display()))?;
    turn.lock()?;
    if !build.exists() {
        tracing::info!(version = VERSION, "downloading PostgreSQL");
        let url = format!("{}/{VERSION}/{name}.tar.gz", releases.trim_end_matches('/'));
        let archive = verified(&url, tempfile::tempfile_in(data_dir)?)?;
        unpack(archive, &name, data_dir).context("the archive cannot be unpacked")?;
    }
    Ok(build.join("bin"))
}

fn target() -> anyhow::Result<String> {
    match (ARCH, OS) {
        ("x86_64" | "aarch64", "macos") => Ok(format!("{ARCH}-apple-darwin")),
        ("x86_64" | "aarch64", "linux") if cfg!(target_env = "musl") => Ok(format!("{ARCH}-unknown-linux-musl")),
        ("x86_64" | "aarch64", "linux") => Ok(format!("{ARCH}-unknown-linux-gnu")),
        _ => bail!("there is no build for {OS} on {ARCH}"),
    }
}

/// Fills the file with the archive, if that has the checksum which is published beside it.
fn verified(url: &str, mut file: File) -> anyhow::Result<File> {
    let agent = agent(url);
    let published = agent.get(format!("{url}.sha256")).call()?.body_mut().with_config().limit(4096).read_to_string()?;
    let body = agent.get(url).call()?.into_body();
    let style = ProgressStyle::with_template("Downloading PostgreSQL {wide_bar} {bytes}/{total_bytes}, {eta} left")?;
    let bar = body.content_length().map_or_else(ProgressBar::no_length, ProgressBar::new);
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    let mut source = bar.wrap_read(body.into_with_config().limit(LARGEST_ARCHIVE).reader());
    let (mut sum, mut chunk) = (digest::Context::new(&digest::SHA256), vec![0; 1 << 16]);
    while let length @ 1.. = source.read(&mut chunk)? {
        sum.update(&chunk[..length]);
        file.write_all(&chunk[..length])?;
    }
    let sum: String = sum.finish().as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
    ensure!(published.split_whitespace().next() == Some(&sum), "the archive does not have its published checksum");
    file.rewind()?;
    Ok(file)
}

/// It trusts what the system trusts, heeds `HTTPS_PROXY`, and is not led from HTTPS to HTTP.
fn agent(url: &str) -> Agent {
    let config = Agent::config_builder()
        .tls_config(https::tls_config())
        .https_only(!url.starts_with("http://"))
        .timeout_resolve(Some(LONGEST_SILENCE))
        .timeout_connect(Some(LONGEST_SILENCE))
        .timeout_per_read(Some(LONGEST_SILENCE))
        .timeout_global(Some(LONGEST_DOWNLOAD));
    config.build().into()
}

/// The archive holds one folder, of its own name. `tar` writes nothing outside the folder that it is given.
fn unpack(archive: File, name: &str, data_dir: &Path) -> anyhow::Result<()> {
    let unfinished = data_dir.join("unpacking");
    drop(fs::remove_dir_all(&unfinished));
    let mut archive = tar::Archive::new(GzDecoder::new(archive).take(LARGEST_UNPACKED));
    archive.set_mask(0o022);
    let unpacked = archive.unpack(&unfinished).and_then(|()| {
        // Under root the programs run as another account.
        fs::set_permissions(unfinished.join(name), Permissions::from_mode(0o755))?;
        fs::rename(unfinished.join(name), data_dir.join(name))
    });
    drop(fs::remove_dir_all(&unfinished));
    Ok(unpacked?)
}
