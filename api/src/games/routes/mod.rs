//! The routes of games, and their wire types.

mod create;
mod draws;
mod events;
mod examples;
mod fill;
mod filters;
mod game;
mod lists;
mod moves;
mod players;
mod rulesets;
mod saved_setups;
mod setup;
mod shared;

use utoipa_actix_web::service_config::ServiceConfig;

pub use examples::add_examples;
pub use shared::{ByPlayer, GameId, GameReply};

/// Routes are tried in this order, so the busiest come first.
pub fn register(config: &mut ServiceConfig) {
    config.service(moves::make_move).service(game::show);
    config.service(events::list).service(events::stream).service(events::stream_mine);
    config.service(create::create).service(create::rematch).service(game::join).service(game::abort);
    config.service(lists::public).service(lists::mine).service(lists::score).service(rulesets::list);
    config.service(setup::replace).service(setup::place).service(setup::remove).service(setup::declare_ready);
    config.service(moves::resign).service(draws::offer).service(draws::accept).service(draws::decline);
    config.service(moves::claim);
    config.service(saved_setups::list).service(saved_setups::show);
    config.service(saved_setups::save).service(saved_setups::delete).service(fill::fill);
}
