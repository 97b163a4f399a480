//! Finding PostgreSQL's programs on this machine.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::bail;

const OLDEST_VERSION: u32 = 13;

/// Where Debian, Red Hat, Alpine, Homebrew, Postgres.app and conda put them.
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

/// The folder with `initdb` and `postgres`: the one that is set, or else the first that is found. Existing data needs
/// the major version that wrote it.
pub(super) fn find(setting: Option<&Path>, needed: Option<u32>) -> anyhow::Result<PathBuf> {
    let suits = |folder: &Path| {
        version(folder).is_some_and(|found| needed.map_or(found >= OLDEST_VERSION, |needed| found == needed))
    };
    let wanted = needed.map_or(format!("PostgreSQL {OLDEST_VERSION} or later"), |major| {
        format!("PostgreSQL {major}, which wrote the data,")
    });
    match setting {
        Some(folder) if suits(folder) => Ok(std::path::absolute(folder)?),
        Some(folder) => bail!(
            "{wanted} is not in {}: set STRATEGO_POSTGRES_BIN to the folder of its initdb and postgres.",
            folder.display()
        ),
        None => match candidates().find(|folder| suits(folder)) {
            Some(folder) => Ok(folder),
            None => bail!("{wanted} was not found: {}, or set DATABASE_URL to a running one.", how_to_install()),
        },
    }
}

fn candidates() -> impl Iterator<Item = PathBuf> {
    let path: Vec<PathBuf> =
        env::var_os("PATH").iter().flat_map(env::split_paths).filter(|folder| folder.is_absolute()).collect();
    let conda = env::var_os("CONDA_PREFIX").map(|prefix| Path::new(&prefix).join("bin"));
    let newest_first =
        |pattern| glob::glob(pattern).into_iter().flatten().flatten().collect::<Vec<_>>().into_iter().rev();
    path.into_iter().chain(USUAL_PLACES.into_iter().flat_map(newest_first)).chain(conda)
}

/// The major version, from an answer such as `postgres (PostgreSQL) 15.8 (Debian 15.8-0)`.
fn version(folder: &Path) -> Option<u32> {
    folder.join("initdb").is_file().then_some(())?;
    let answer = Command::new(folder.join("postgres")).arg("--version").output().ok()?.stdout;
    String::from_utf8_lossy(&answer)
        .split(|letter: char| !letter.is_ascii_digit())
        .find_map(|digits| digits.parse().ok())
}

fn how_to_install() -> String {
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
