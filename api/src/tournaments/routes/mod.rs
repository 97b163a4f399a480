//! The routes under `/tournaments`.

mod entries;
mod rounds;
mod standings;
mod tournaments;

use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::http::{Code, extractor, openapi::Examples, path_id};

pub fn register(config: &mut ServiceConfig) {
    tournaments::register(config);
    entries::register(config);
    rounds::register(config);
    standings::register(config);
}

pub fn add_examples(examples: &mut Examples) {
    tournaments::add_examples(examples);
    entries::add_examples(examples);
    rounds::add_examples(examples);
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
