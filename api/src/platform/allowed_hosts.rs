//! Where the server may connect to at a user's wish. It is decided by name, without a look-up.

use std::str::FromStr;

use url::Url;

use super::https::is_loopback;

/// A host, or with `*.` its subdomains.
#[derive(Clone)]
pub struct AllowedHost {
    /// With a leading dot for subdomains.
    name: String,
    port: Option<u16>,
}

impl FromStr for AllowedHost {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (dot, host) = text.trim().strip_prefix("*.").map_or(("", text.trim()), |domain| (".", domain));
        let url = Url::parse(&format!("https://{host}")).ok().filter(|_| !host.contains(['/', '*', '@', '?', '#']));
        let url = url.ok_or("write each like push.example, *.push.example or push.example:8443")?;
        Ok(Self { name: format!("{dot}{}", url.host_str().unwrap_or_default()), port: url.port() })
    }
}

impl AllowedHost {
    /// Over HTTPS, and on its usual port unless another is named. On loopback, HTTP and any port will do too.
    pub fn allows(&self, url: &Url) -> bool {
        let is_named =
            |host: &str| if self.name.starts_with('.') { host.ends_with(&self.name) } else { host == self.name };
        let is_reachable = match url.scheme() {
            "http" | "https" if is_loopback(url) => self.port.is_none() || self.port == url.port_or_known_default(),
            scheme => scheme == "https" && self.port == url.port(),
        };
        is_reachable && url.host_str().is_some_and(is_named) && url.username().is_empty() && url.password().is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_named_host_is_allowed() {
        for (host, url, is_allowed) in [
            ("push.example", "https://PUSH.example:443/a?b", true),
            ("push.example", "http://push.example/a", false),
            ("push.example", "https://push.example:8443/a", false),
            ("push.example", "https://a.push.example/a", false),
            ("push.example", "https://push.example.other.example/a", false),
            ("push.example", "https://push.example@other.example/a", false),
            ("push.example", "https://other.example\\@push.example/a", false),
            ("push.example", "https://user@push.example/a", false),
            (" Push.Example:8443", "https://push.example:8443/a", true),
            ("push.example:8443", "https://push.example/a", false),
            ("*.push.example", "https://a.b.push.example/a", true),
            ("*.push.example", "https://otherpush.example/a", false),
            ("127.0.0.1", "http://127.0.0.1:9/a", true),
            ("127.0.0.1", "http://localhost:9/a", false),
            ("127.0.0.1:9", "http://127.0.0.1:10/a", false),
            ("[::1]:9", "http://[::1]:9/a", true),
        ] {
            let allowed: AllowedHost = host.parse().unwrap();
            assert_eq!(allowed.allows(&url.parse().unwrap()), is_allowed, "{host} {url}");
        }
        assert!(["https://push.example", "*", "", "a*.example"].iter().all(|it| it.parse::<AllowedHost>().is_err()));
    }
}
