//! Which features have routes.

use utoipa::OpenApi;
use utoipa_actix_web::{scope, service_config::ServiceConfig};

use crate::{
    accounts::{self, routes::oauth},
    chat, departures, follow, games,
    http::{
        self,
        openapi::{Document, Examples},
    },
    lobby, moderation, push, ratings, records, reports, setups, study, tournaments,
};

pub(super) fn document() -> Document {
    let mut examples = Examples::default();
    games::routes::add_examples(&mut examples);
    follow::socket::routes::add_examples(&mut examples);
    lobby::routes::add_examples(&mut examples);
    setups::routes::add_examples(&mut examples);
    records::routes::add_examples(&mut examples);
    accounts::routes::add_examples(&mut examples);
    ratings::routes::add_examples(&mut examples);
    departures::routes::add_examples(&mut examples);
    chat::routes::add_examples(&mut examples);
    reports::routes::add_examples(&mut examples);
    push::routes::add_examples(&mut examples);
    moderation::routes::add_examples(&mut examples);
    tournaments::routes::add_examples(&mut examples);
    study::routes::add_examples(&mut examples);
    Document::new(
        |config| {
            _ = config.service(scope("/api/v1").configure(version_1)).configure(http::probes).configure(oauth::register)
        },
        follow::socket::routes::Schemas::openapi(),
        oauth::security_schemes(),
        examples,
    )
}

/// Routes are tried in this order, so the busiest come first.
fn version_1(config: &mut ServiceConfig) {
    config.service(games::routes::make_move);
    follow::routes::register(config);
    games::routes::register(config);
    lobby::routes::register(config);
    setups::routes::register(config);
    records::routes::register(config);
    tournaments::routes::register(config);
    study::routes::register(config);
    chat::routes::register(config);
    accounts::routes::register(config);
    ratings::routes::register(config);
    departures::routes::register(config);
    reports::routes::register(config);
    push::routes::register(config);
    moderation::routes::register(config);
}
