//! The browser client: one page, which reads its own address, and the files that it loads.

use std::sync::LazyLock;

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse,
    http::header::{self, Accept, ContentType},
    web::{self, Json, Path, ServiceConfig},
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use rust_embed::Embed;

use super::{caching, problem::no_such_route};
use crate::platform::sha256;

/// A debug build reads the folder at each request, so an edit needs only a reload past the browser's cache.
#[derive(Embed)]
#[folder = "web"]
struct Files;

/// A name for this state of all files. The page loads them under it, so that a browser need not ask about each again.
static STAMP: LazyLock<String> = LazyLock::new(|| {
    let hashes = Files::iter().filter_map(|name| Files::get(&name)).flat_map(|file| file.metadata.sha256_hash());
    BASE64_URL_SAFE_NO_PAD.encode(&sha256(&hashes.collect::<Vec<u8>>())[..9])
});

/// Nothing inline and nothing from elsewhere; Trusted Types also close every way from a string to markup.
const POLICY: &str = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types service-worker";

/// Where a user allows an app in.
pub const AUTHORIZE_PAGE: &str = "/oauth/authorize";
const PAGES: [&str; 13] = [
    AUTHORIZE_PAGE,
    "/",
    "/how-to-play",
    "/setups",
    "/login",
    "/register",
    "/leaderboard",
    "/tournaments",
    "/account",
    "/admin",
    "/explorer",
    "/imports",
    "/about",
];
/// The prefixes of pages whose path ends in an id or a name.
const NAMED_PAGES: [&str; 3] = ["/games/", "/users/", "/tournaments/"];
/// Files that work only from the top of the site.
const TOP_FILES: [&str; 2] = ["/robots.txt", "/service-worker.js"];

pub fn pages(config: &mut ServiceConfig) {
    let page = async || answer("text/html; charset=utf-8", page());
    let asset = async |name: Path<String>| file(&name);
    for path in PAGES.map(String::from).into_iter().chain(NAMED_PAGES.map(|folder| format!("{folder}{{name}}"))) {
        config.route(&path, web::get().to(page));
    }
    for path in TOP_FILES {
        config.route(path, web::get().to(move || async move { file(&path[1..]) }));
    }
    config.route("/assets/languages", web::get().to(async || Json(languages())));
    config.route("/assets/@{stamp}/{name:.+}", web::get().to(stamped));
    config.route("/assets/{name:.+}", web::get().to(asset));
}

fn page() -> Vec<u8> {
    let html = Files::get("index.html").map(|file| file.data).unwrap_or_default();
    String::from_utf8_lossy(&html).replace("/assets/", &format!("/assets/@{}/", *STAMP)).into()
}

/// During an upgrade a page can ask a server that has other files. Those must not be kept under its stamp.
async fn stamped(path: Path<(String, String)>) -> HttpResponse {
    let (stamp, name) = path.into_inner();
    let mut response = file(&name);
    if stamp == *STAMP && response.status().is_success() {
        response.headers_mut().insert(header::CACHE_CONTROL, caching::FOR_EVER);
    }
    response
}

/// The languages that have a catalogue, so that a new one needs nothing but its file.
fn languages() -> Vec<String> {
    Files::iter().filter_map(|name| Some(name.strip_prefix("languages/")?.strip_suffix(".json")?.to_owned())).collect()
}

/// Whether [`pages`] serves the page at this path.
pub fn is_page(path: &str) -> bool {
    let name = NAMED_PAGES.iter().find_map(|folder| path.strip_prefix(folder));
    PAGES.contains(&path)
        || TOP_FILES.contains(&path)
        || name.is_some_and(|name| !name.is_empty() && !name.contains('/'))
}

/// The 404 page, for a browser that asks for an unknown address. `None` if the client wants no HTML, or asks the API.
pub(super) fn not_found(request: &HttpRequest) -> Option<HttpResponse> {
    let wants_page = request.get_header::<Accept>()?.iter().any(|offer| offer.item.essence_str() == "text/html");
    let mut response = HttpResponse::NotFound();
    response.content_type(ContentType::html()).insert_header((header::CONTENT_SECURITY_POLICY, POLICY));
    (wants_page && !request.path().starts_with("/api/")).then(|| response.body(page()))
}

pub(super) fn file(name: &str) -> HttpResponse {
    match media_type(name).and_then(|known| Some((known, Files::get(name)?))) {
        Some((media_type, file)) => answer(media_type, file.data.into_owned()),
        None => no_such_route(),
    }
}

fn answer(media_type: &'static str, bytes: Vec<u8>) -> HttpResponse {
    HttpResponse::Ok()
        .insert_header((header::CACHE_CONTROL, caching::ANYONE))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::X_FRAME_OPTIONS, "DENY"))
        .insert_header((header::REFERRER_POLICY, "no-referrer"))
        .content_type(media_type)
        .body(bytes)
}

fn media_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "html" => Some("text/html; charset=utf-8"),
        "js" => Some("text/javascript; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "json" => Some("application/json"),
        "txt" => Some("text/plain; charset=utf-8"),
        "png" => Some("image/png"),
        "svg" => Some("image/svg+xml"),
        _ => None,
    }
}
