//! The HTTP interface: thin handlers and their wire types, a file for each resource.

mod auth;
mod draws;
mod events;
mod exports;
mod games;
mod health;
mod http;
mod imports;
mod lists;
mod me;
mod metrics;
mod moves;
mod my_stream;
mod new_games;
mod openapi;
mod program_tokens;
mod replay;
mod rulesets;
mod saved_setups;
mod setup;
mod unrouted;
mod users;
mod web;

use std::sync::Arc;

use actix_web::{
    App, Error,
    body::MessageBody,
    dev::{ServiceFactory, ServiceRequest, ServiceResponse},
    middleware::from_fn,
    web::{Data, get, to},
};
use utoipa_actix_web::{AppExt, scope, service_config::ServiceConfig};

use crate::services::Services;

pub fn app(
    services: Arc<Services>,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody>,
        Error = Error,
        InitError = (),
    >,
> {
    App::new()
        .into_utoipa_app()
        .configure(documented)
        .into_app()
        .route(metrics::PATH, get().to(metrics::show))
        .configure(openapi::pages)
        .configure(web::pages)
        .default_service(to(unrouted::refuse))
        .app_data(Data::from(services))
        .wrap(from_fn(http::conventions))
        .wrap(from_fn(http::observe))
}

/// Whatever is registered here is in the OpenAPI document.
fn documented(config: &mut ServiceConfig) {
    config.service(scope("/api/v1").configure(version_1)).service(health::alive).service(health::ready);
}

/// Routes are tried in this order, so the busiest come first.
fn version_1(config: &mut ServiceConfig) {
    config.service(moves::make_move).service(games::show);
    config.service(events::list).service(events::stream).service(my_stream::stream);
    config.service(new_games::create).service(new_games::pair).service(games::join).service(games::abort);
    config.service(lists::public).service(lists::mine).service(rulesets::list);
    config.service(setup::replace).service(setup::place).service(setup::remove).service(setup::declare_ready);
    config.service(moves::resign).service(draws::offer).service(draws::accept).service(draws::decline);
    config.service(replay::frame).service(replay::frames);
    config.service(imports::import).service(exports::one).service(exports::all);
    config
        .service(auth::guest)
        .service(auth::register)
        .service(auth::login)
        .service(auth::refresh)
        .service(auth::logout);
    config.service(me::show).service(me::change_password).service(users::show).service(users::leaderboard);
    config.service(program_tokens::create).service(program_tokens::list).service(program_tokens::revoke);
    config
        .service(saved_setups::list)
        .service(saved_setups::show)
        .service(saved_setups::save)
        .service(saved_setups::delete);
}
