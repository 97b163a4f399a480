//! Reading `DATABASE_URL`, a URL or `key=value` pairs, as libpq does. tokio-postgres refuses some of libpq's options
//! and mixes up its lists of hosts and ports, so it gets only the other options.

use std::{
    collections::{BTreeMap, HashMap},
    ffi::{OsStr, OsString},
    fmt,
    net::IpAddr,
    os::unix::ffi::{OsStrExt, OsStringExt},
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use anyhow::{Context, anyhow, bail, ensure};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;

/// What a URL without a host takes from the environment. Any other URL means the same in every environment.
const VARIABLES: [(&str, &str); 5] =
    [("host", "PGHOST"), ("port", "PGPORT"), ("user", "PGUSER"), ("password", "PGPASSWORD"), ("dbname", "PGDATABASE")];

pub(super) struct Settings {
    pub hosts: Vec<Host>,
    /// How long connecting to each host may take.
    pub connect_timeout: Option<Duration>,
    pub target_session_attrs: Option<String>,
    pub tls: TlsOptions,
    /// Everything else.
    pub config: Config,
}

pub(super) enum Host {
    /// The name is looked up unless there is an address.
    Tcp {
        name: String,
        address: Option<IpAddr>,
        port: u16,
    },
    Socket {
        folder: PathBuf,
        port: u16,
    },
}

/// The options for [`Tls`](super::tls::Tls), by name.
pub(super) type TlsOptions = HashMap<String, String>;

/// Values are bytes, since a password or a folder need not be UTF-8.
type Pairs = Vec<(String, Vec<u8>)>;
type Options = BTreeMap<String, Vec<u8>>;

/// `variable` reads the environment. No error quotes a value, which may be a misplaced password.
pub(super) fn parse(text: &str, variable: impl Fn(&str) -> Option<OsString>) -> anyhow::Result<Settings> {
    let url = text.strip_prefix("postgres://").or_else(|| text.strip_prefix("postgresql://"));
    // The later of two values counts.
    let mut options: Options = url.map_or_else(|| split_pairs(text), split_url)?.into_iter().collect();
    options.retain(|_, value| !value.is_empty());
    if !options.contains_key("host") && !options.contains_key("hostaddr") {
        for (key, value) in VARIABLES.into_iter().filter_map(|(key, name)| Some((key, variable(name)?))) {
            options.entry(key.into()).or_insert(value.into_vec());
        }
    }
    let (hosts, password) = (take_hosts(&mut options)?, options.remove("password"));
    let (mut rest, mut tls, mut connect_timeout, mut target_session_attrs) = (Vec::new(), HashMap::new(), None, None);
    for (key, value) in options {
        let value: String = read(&key, &value)?;
        match (key.as_str(), value.as_str()) {
            ("sslmode" | "sslrootcert" | "sslcert" | "sslkey" | "sslsni" | "ssl_min_protocol_version", _) => {
                tls.insert(key, value);
            }
            ("connect_timeout", seconds) => {
                let seconds: i32 = read(&key, seconds.trim().as_bytes())?;
                connect_timeout = (seconds > 0).then(|| Duration::from_secs(seconds.unsigned_abs().into()));
            }
            ("target_session_attrs", _) => target_session_attrs = Some(value),
            // These options are accepted and ignored, since the server does not depend on them.
            ("gssencmode", "disable" | "prefer")
            | ("sslcompression" | "client_encoding" | "fallback_application_name" | "keepalives_count", _) => {}
            _ => rest.push(format!("{key}='{}'", value.replace('\\', r"\\").replace('\'', r"\'"))),
        }
    }
    let mut config: Config = rest.join(" ").parse()?;
    if let Some(password) = password {
        config.password(password);
    }
    Ok(Settings { hosts, connect_timeout, target_session_attrs, tls, config })
}

/// `host`, `hostaddr` and `port` are lists of one length, but one port may serve for all. An empty item is the default.
fn take_hosts(options: &mut Options) -> anyhow::Result<Vec<Host>> {
    let [names, addresses, ports] = ["host", "hostaddr", "port"].map(|key| {
        options.remove(key).map_or(Vec::new(), |list| list.split(|&byte| byte == b',').map(<[u8]>::to_vec).collect())
    });
    let count = names.len().max(addresses.len()).max(1);
    ensure!([0, count].contains(&names.len()) && [0, count].contains(&addresses.len()), "each host needs one hostaddr");
    ensure!([0, 1, count].contains(&ports.len()), "it has {} ports for {count} host(s)", ports.len());
    let host = |index: usize| {
        let [name, address, port] = [names.get(index), addresses.get(index), ports.get(index).or(ports.first())]
            .map(|item| item.filter(|item| !item.is_empty()));
        let port = port.map_or(Ok(5432), |port| read("port", port))?;
        let address: Option<IpAddr> = address.map(|address| read("hostaddr", address)).transpose()?;
        Ok(match (name, address) {
            (None, None) => Host::Socket { folder: usual_socket_folder().into(), port },
            (None, Some(number)) => Host::Tcp { name: number.to_string(), address, port },
            (Some(path), None) if path.starts_with(b"/") => {
                Host::Socket { folder: OsStr::from_bytes(path).into(), port }
            }
            (Some(name), _) => Host::Tcp { name: read("host", name)?, address, port },
        })
    };
    (0..count).map(host).collect()
}

/// libpq's default socket folder: `/var/run/postgresql` in Linux distributions, `/tmp` in PostgreSQL's own builds.
fn usual_socket_folder() -> &'static Path {
    Some(Path::new("/var/run/postgresql")).filter(|folder| folder.is_dir()).unwrap_or(Path::new("/tmp"))
}

fn read<T: FromStr>(key: &str, value: &[u8]) -> anyhow::Result<T> {
    str::from_utf8(value).ok().and_then(|text| text.parse().ok()).ok_or_else(|| anyhow!("its {key} is not valid"))
}

impl fmt::Display for Host {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tcp { name, port, .. } if name.contains(':') => write!(out, "[{name}]:{port}"),
            Self::Tcp { name, port, .. } => write!(out, "{name}:{port}"),
            Self::Socket { folder, .. } => folder.display().fmt(out),
        }
    }
}

/// `user:password@host:port,host:port/dbname?key=value&…`, of which any part may be missing. A password may hold a
/// bare `?`, and `+` is no space.
fn split_url(url: &str) -> anyhow::Result<Pairs> {
    let credentials_end = url.find(['@', '/']).filter(|&at| url[at..].starts_with('@')).unwrap_or(0);
    let (base, query) = url.split_at(url[credentials_end..].find('?').map_or(url.len(), |at| credentials_end + at));
    let (credentials, place) = base.split_once('@').unwrap_or(("", base));
    let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
    let (hosts, dbname) = place.split_once('/').unwrap_or((place, ""));
    let (names, ports): (Vec<_>, Vec<_>) = hosts.split(',').map(split_host).collect::<anyhow::Result<_>>()?;
    let (names, ports) = (names.join(","), ports.join(","));
    let mut pairs =
        vec![("user", user), ("password", password), ("host", &names), ("port", &ports), ("dbname", dbname)];
    for pair in query.strip_prefix('?').unwrap_or(query).split('&').filter(|pair| !pair.is_empty()) {
        pairs.push(pair.split_once('=').context("an option has no value")?);
    }
    let decoded = |(key, value)| {
        let key = percent_decode_str(key).decode_utf8_lossy();
        ensure!(is_key(&key), "an option's name is not valid");
        Ok(pair(&key, percent_decode_str(value).collect()))
    };
    pairs.into_iter().map(decoded).collect()
}

/// The name and the port. An IPv6 address is in brackets.
fn split_host(host: &str) -> anyhow::Result<(&str, &str)> {
    let Some(bracketed) = host.strip_prefix('[') else { return Ok(host.split_once(':').unwrap_or((host, ""))) };
    bracketed.split_once("]:").or_else(|| Some((bracketed.strip_suffix(']')?, ""))).context("its host is not valid")
}

fn is_key(key: &str) -> bool {
    !key.is_empty() && key.chars().all(|letter| letter.is_alphabetic() || letter == '_')
}

fn pair(key: &str, value: Vec<u8>) -> (String, Vec<u8>) {
    // JDBC's spelling, which libpq takes too.
    if key == "ssl" && value == b"true" { ("sslmode".into(), "require".into()) } else { (key.into(), value) }
}

/// Values may be in single quotes, and a backslash escapes the next character.
fn split_pairs(mut text: &str) -> anyhow::Result<Pairs> {
    let mut pairs = Vec::new();
    while !text.trim().is_empty() {
        let next = text.split_once('=').map(|(key, rest)| (key.trim(), rest.trim_start()));
        let (key, rest) = next.filter(|(key, _)| is_key(key)).context("it is neither a URL nor key=value pairs")?;
        let (quoted, mut value) = (rest.starts_with('\''), String::new());
        let mut letters = rest[usize::from(quoted)..].chars();
        loop {
            match letters.next() {
                None if quoted => bail!("a quote is not closed"),
                Some('\'') if quoted => break,
                Some('\\') => value.extend(letters.next()),
                Some(letter) if quoted || !letter.is_whitespace() => value.push(letter),
                _ => break,
            }
        }
        pairs.push(pair(key, value.into()));
        text = letters.as_str();
    }
    Ok(pairs)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hosts(text: &str) -> Result<String, String> {
        let settings = parse(text, |_| None).map_err(|error| error.to_string())?;
        Ok(settings.hosts.iter().map(Host::to_string).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn hosts_and_ports_pair_up_as_in_libpq() {
        let usual = usual_socket_folder().to_str().unwrap();
        for (text, expected) in [
            ("postgres://a:1,b,[::1]:3/games", "a:1 b:5432 [::1]:3"),
            ("postgres://a:1/games?port=2", "a:2"),
            ("postgres://a,b?port=2", "a:2 b:2"),
            ("postgres://a:1/games?host=/run/db", "/run/db"),
            ("postgres://ada:p/w@a/games?application_name=x@y", "a:5432"),
            ("postgres:///games?host=a,b&port=1,2", "a:1 b:2"),
            ("host=a,b port=,2", "a:5432 b:2"),
            ("hostaddr=10.0.0.1,10.0.0.2 port=7", "10.0.0.1:7 10.0.0.2:7"),
            ("postgres://", usual),
            ("postgresql://ada@/games", usual),
            ("dbname=games", usual),
            ("host=,a", &format!("{usual} a:5432")),
        ] {
            assert_eq!(hosts(text).as_deref(), Ok(expected), "{text}");
        }
    }

    #[test]
    fn lists_that_do_not_fit_are_refused() {
        for (text, cause) in [
            ("host=a,b,c port=1,2", "it has 2 ports for 3 host(s)"),
            ("host=a,b hostaddr=10.0.0.1", "each host needs one hostaddr"),
            ("postgres://a:65536", "its port is not valid"),
            ("postgres://[::1", "its host is not valid"),
            ("host=a connect_timeout=soon", "its connect_timeout is not valid"),
        ] {
            assert_eq!(hosts(text), Err(cause.into()), "{text}");
        }
    }

    #[test]
    fn only_a_url_without_a_host_is_completed_from_the_environment() {
        let variable = |name: &str| Some(if name == "PGPORT" { "7" } else { name }.into());
        let completed = parse("postgres://ada@", variable).unwrap();
        assert_eq!(completed.hosts[0].to_string(), "PGHOST:7");
        assert_eq!((completed.config.get_user(), completed.config.get_dbname()), (Some("ada"), Some("PGDATABASE")));
        let whole = parse("postgres://a", variable).unwrap();
        assert_eq!((whole.hosts[0].to_string(), whole.config.get_dbname()), ("a:5432".into(), None));
    }
}
