//! The routes under `/tournaments`.

mod arbiters;
mod entries;
mod results;
mod rounds;
mod standings;
mod tournaments;

use actix_web::{
    HttpMessage, HttpRequest, HttpResponse,
    http::header::{AcceptLanguage, ContentDisposition},
};
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::spreadsheet::Dialect;
use crate::http::{Code, extractor, openapi::Examples, path_id, path_text, prefers_text};

pub fn register(config: &mut ServiceConfig) {
    tournaments::register(config);
    arbiters::register(config);
    entries::register(config);
    rounds::register(config);
    results::register(config);
    standings::register(config);
}

pub fn add_examples(examples: &mut Examples) {
    tournaments::add_examples(examples);
    arbiters::add_examples(examples);
    entries::add_examples(examples);
    rounds::add_examples(examples);
    results::add_examples(examples);
    standings::add_examples(examples);
}

/// The `{id}` of a route under `/tournaments`.
#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub struct TournamentId(
    /// The tournament's id.
    pub Uuid,
);

extractor!(TournamentId, async |request| {
    let malformed = || Code::NotFound.because("There is no such tournament: a tournament's id is a UUID.");
    path_id(&request).map(Self).ok_or_else(malformed)
});

#[derive(IntoParams)]
#[into_params(names("n"), parameter_in = Path)]
pub struct RoundNumber(
    /// The round, from 1.
    #[param(example = 1, minimum = 1)]
    pub u32,
);

impl RoundNumber {
    pub fn of(request: &HttpRequest) -> Self {
        Self(number(request, "n"))
    }
}

#[derive(IntoParams)]
#[into_params(names("board"), parameter_in = Path)]
pub struct BoardNumber(
    /// The board, from 1.
    #[param(example = 1, minimum = 1)]
    pub u32,
);

impl BoardNumber {
    pub fn of(request: &HttpRequest) -> Self {
        Self(number(request, "board"))
    }
}

/// A number in the path. Anything else is read as 0, which no round or board has, so the answer is 404.
fn number(request: &HttpRequest, name: &str) -> u32 {
    path_text(request, name).parse::<u16>().map_or(0, u32::from)
}

/// The kind of CSV that is asked for, if one is.
fn wanted_csv(request: &HttpRequest) -> Option<Dialect> {
    let language = request.get_header::<AcceptLanguage>().and_then(|accepted| accepted.preference().into_item());
    let dialect = language.map_or(Dialect::Commas, |language| Dialect::of(language.primary_language()));
    prefers_text(request, "text/csv").then_some(dialect)
}

fn csv_file(name: String, bytes: Vec<u8>) -> HttpResponse {
    let download = ContentDisposition::attachment(name);
    HttpResponse::Ok().content_type("text/csv; charset=utf-8").insert_header(download).body(bytes)
}
