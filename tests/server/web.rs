//! The browser client is served whole, under a strict policy. What it does is tested in `tests/browser`.

use std::{fs, path::Path};

use stratego_tests::Server;

/// Every file below a folder of the client, by its path from `api/web`.
fn files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../api/web");
    let mut found = Vec::new();
    for entry in fs::read_dir(top.join(folder)).unwrap().map(Result::unwrap) {
        match format!("{folder}{}", entry.file_name().display()) {
            name if name.contains("/.") || name.starts_with('.') => {}
            name if entry.path().is_dir() => found.extend(files(&format!("{name}/"))),
            name => found.push((name, fs::read(entry.path()).unwrap())),
        }
    }
    found
}

#[test]
fn the_home_and_every_game_are_one_page_under_a_strict_policy() {
    let server = Server::start();
    for path in ["/", "/?from=a-friend", "/games/6f1c0b0e-3a52-4d0c-9d55-0f6c1b7f2a11?ply=3&view=red"] {
        let page = server.anonymous().send("GET", path, "");
        assert_eq!((page.status, page.header("content-type")), (200, Some("text/html; charset=utf-8")), "{path}");
        assert!(page.text.contains(r#"<script type="module" src="/assets/@"#));
        let policy = page.header("content-security-policy").unwrap();
        for directive in ["default-src 'self'", "frame-ancestors 'none'", "require-trusted-types-for 'script'"] {
            assert!(policy.split("; ").any(|given| given == directive), "{policy}");
        }
        assert!(!policy.contains("unsafe") && !policy.contains('*'), "{policy}");
        server.anonymous().send("POST", path, "").refused(405, "method_not_allowed");
    }
}

#[test]
fn every_file_of_the_client_is_served_as_what_it_is() {
    let (server, files) = (Server::start(), files(""));
    assert!(files.iter().any(|(name, _)| name == "art/animals.svg"));
    for (name, bytes) in files {
        let file = server.anonymous().send("GET", &format!("/assets/{name}"), "");
        assert!(file.status == 200 && file.bytes == bytes, "{name}");
        let extension = match name.rsplit('.').next().unwrap() {
            "js" => "javascript",
            "txt" => "plain",
            other => other,
        };
        assert!(file.header("content-type").unwrap().contains(extension), "{name}");
        assert_eq!(file.header("x-content-type-options"), Some("nosniff"));
    }
}

#[test]
fn a_browser_may_keep_a_file_but_must_ask_whether_it_has_changed() {
    let server = Server::start();
    let browser = server.anonymous();
    let first = browser.send("GET", "/assets/main.js", "");
    assert_eq!(first.header("cache-control"), Some("no-cache"));
    let tag = first.header("etag").unwrap();
    for held in [tag.to_owned(), format!(r#""old", {}"#, tag.trim_start_matches("W/"))] {
        let again = browser.with("If-None-Match", held).send("GET", "/assets/main.js", "");
        assert_eq!((again.status, again.header("etag"), again.text.as_str()), (304, Some(tag), ""));
    }
    assert_eq!(browser.with("If-None-Match", tag).send("GET", "/", "").status, 200);
}

#[test]
fn the_files_that_the_page_names_are_kept_without_asking_but_not_those_of_another_release() {
    let server = Server::start();
    let get = |path: &str| server.anonymous().send("GET", path, "");
    let page = get("/");
    let script = page.text.split('"').find(|part| part.ends_with("/main.js")).unwrap();
    assert_eq!(page.header("cache-control"), Some("no-cache"));
    assert_eq!(get(script).header("cache-control"), Some("max-age=31536000, immutable"));
    assert_eq!(server.sibling().anonymous().send("GET", "/", "").text, page.text);
    let other = get("/assets/@earlier/main.js");
    assert_eq!((other.header("cache-control"), &other.text), (Some("no-cache"), &get(script).text));
    assert_eq!(
        get(&script.replace("main", "lost")).header("cache-control"),
        get("/assets/lost.js").header("cache-control")
    );
}

#[test]
fn nothing_but_the_client_is_served() {
    let server = Server::start();
    for path in ["/assets/", "/assets/art", "/assets/lost.js", "/assets/..%2F..%2Ftests/browser/eslint.config.js"] {
        server.anonymous().send("GET", path, "").refused(404, "not_found");
    }
}

#[test]
fn a_browser_gets_the_page_at_any_address_but_those_of_the_api() {
    let server = Server::start();
    let browser = server.anonymous().with("Accept", "text/html,*/*;q=0.8");
    for (path, status) in [("/login", 200), ("/how-to-play", 200), ("/setups", 200), ("/foo", 404), ("/games/a/b", 404)]
    {
        let page = browser.send("GET", path, "");
        assert_eq!((page.status, page.header("content-type")), (status, Some("text/html; charset=utf-8")), "{path}");
        assert!(page.header("content-security-policy").is_some());
    }
    browser.send("GET", "/api/v1/foo", "").refused(404, "not_found");
    server.anonymous().send("GET", "/foo", "").refused(404, "not_found");
}
