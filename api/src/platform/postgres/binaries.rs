//! Finding PostgreSQL's programs on this machine, or else downloading them.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{anyhow, bail};

use super::download;
use crate::platform::config::{self, PrivateConfig};

const OLDEST_VERSION: u32 = 13;
/// Both programs are tried out, since they need different shared libraries.
const PROGRAMS: [&str; 2] = ["postgres", "initdb"];

/// Where Debian, Red Hat, Alpine, Homebrew, Postgres.app and conda put PostgreSQL's programs.
const USUAL_PLACES: [&str; 9] = [
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/usr/libexec/postgresql*",
    "/usr/local/pgsql/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
    "/Applications/Postgres.app/Contents/Versions/*/bin",
    "/opt/conda/bin",
];

/// The folder of PostgreSQL's programs, found or downloaded as a server in this environment would for a new cluster.
pub fn postgres_programs() -> anyhow::Result<PathBuf> {
    find(&config::parse(["stratego".into()])?, None)
}

/// The folder with `initdb` and `postgres`: the one that is set, or the first that is found, or a download. Existing
/// data needs the major version that wrote it.
pub(super) fn find(config: &PrivateConfig, needed: Option<u32>) -> anyhow::Result<PathBuf> {
    let suits = |folder: &Path| {
        version(folder).is_some_and(|found| needed.map_or(found >= OLDEST_VERSION, |needed| found == needed))
    };
    let wanted = needed.map_or(format!("PostgreSQL {OLDEST_VERSION} or later"), |major| {
        format!("PostgreSQL {major}, which wrote the data,")
    });
    let installed = match config.postgres_bin.as_deref() {
        None => candidates().find(|folder| suits(folder)),
        Some(word) if word == "download" => None,
        Some(folder) if suits(folder) => Some(std::path::absolute(folder)?),
        Some(folder) => bail!(
            "{wanted} is not in {}: set STRATEGO_POSTGRES_BIN to the folder of its initdb and postgres.",
            folder.display()
        ),
    };
    if let Some(folder) = installed {
        return Ok(behind_links(folder));
    }
    let data_dir = config.data_dir()?;
    if let Some(folder) = download::earlier(&data_dir).find(|folder| suits(folder)) {
        return Ok(folder);
    }
    let give_up = |further: String| {
        anyhow!("{wanted} was not found{further}: {}, or set DATABASE_URL to a running one.", how_to_install(needed))
    };
    let Some(releases) = config.releases().filter(|_| needed.is_none_or(|needed| needed == download::MAJOR)) else {
        return Err(give_up(String::new()));
    };
    let folder = download::fetch(releases, &data_dir)
        .map_err(|error| give_up(format!(", and downloading it failed ({error:#})")))?;
    if !suits(&folder) {
        return Err(give_up(format!(", and the download in {} {}", folder.display(), why_not(&folder))));
    }
    Ok(folder)
}

/// A folder such as `/usr/local/bin` may link to some of the programs, and lack `pg_dump`.
fn behind_links(folder: PathBuf) -> PathBuf {
    let real = folder.join("postgres").canonicalize().ok().and_then(|program| Some(program.parent()?.to_owned()));
    real.filter(|real| real.join("initdb").is_file()).unwrap_or(folder)
}

/// Why the programs in `folder` do not run: usually a missing shared library, which the loader names.
fn why_not(folder: &Path) -> String {
    let complaint = PROGRAMS.into_iter().find_map(|name| version_text(folder, name).err());
    let complaint = complaint.unwrap_or_else(|| "it is another version".into());
    let first_line = complaint.lines().next().unwrap_or("it is incomplete");
    match first_line.split([' ', ':', '/']).find(|word| word.contains(".so") || word.ends_with(".dylib")) {
        Some(library) => format!("does not run here, since it needs the library {library} ({first_line})"),
        None => format!("does not run here ({first_line})"),
    }
}

fn candidates() -> impl Iterator<Item = PathBuf> {
    let path: Vec<PathBuf> =
        env::var_os("PATH").iter().flat_map(env::split_paths).filter(|folder| folder.is_absolute()).collect();
    let conda = config::variable("CONDA_PREFIX").map(|prefix| Path::new(&prefix).join("bin"));
    let newest_first =
        |pattern| glob::glob(pattern).into_iter().flatten().flatten().collect::<Vec<_>>().into_iter().rev();
    path.into_iter().chain(USUAL_PLACES.into_iter().flat_map(newest_first)).chain(conda)
}

/// The major version, from an answer such as `postgres (PostgreSQL) 15.8 (Debian 15.8-0)`, if both programs run.
fn version(folder: &Path) -> Option<u32> {
    let [postgres, initdb] = PROGRAMS.map(|name| version_text(folder, name).ok());
    initdb.and(postgres)?.split(|letter: char| !letter.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

/// A program's answer to `--version`, or its complaint.
fn version_text(folder: &Path, name: &str) -> Result<String, String> {
    let output = Command::new(folder.join(name)).arg("--version").output().map_err(|error| error.to_string())?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() { Ok(text(&output.stdout)) } else { Err(text(&output.stderr)) }
}

/// The package managers choose the version, so their commands will not do for data that needs a certain one.
fn how_to_install(needed: Option<u32>) -> String {
    if needed.is_some() {
        return "install that version".to_owned();
    }
    let commands = [
        ("/usr/bin/apt-get", "sudo apt-get install postgresql"),
        ("/usr/bin/dnf", "sudo dnf install postgresql-server"),
        ("/usr/bin/pacman", "sudo pacman -S postgresql"),
        ("/usr/bin/zypper", "sudo zypper install postgresql-server"),
        ("/sbin/apk", "sudo apk add postgresql"),
        ("/System/Library", "brew install postgresql@17"),
    ];
    let command = commands.into_iter().find(|(sign, _)| Path::new(sign).exists());
    command.map_or("install it".to_owned(), |(_, command)| format!("install it with `{command}`"))
}
