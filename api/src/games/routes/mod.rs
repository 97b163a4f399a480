//! The routes of games, and their wire types.

mod deletion;
mod draws;
mod events;
mod examples;
mod filters;
mod lists;
mod moves;
mod players;
mod shared;

use utoipa_actix_web::service_config::ServiceConfig;

pub use events::After;
pub use examples::{SAMPLE_ROWS, add_examples};
pub use filters::Source;
pub use moves::make_move;
pub use players::spare_the_clock;
pub use shared::{Act, ByPlayer, GameId, GameReply};

/// All but [`make_move`], which comes before every feature's routes.
pub fn register(config: &mut ServiceConfig) {
    config.service(events::list).service(lists::public).service(lists::mine).service(lists::score);
    config.service(moves::resign).service(draws::offer).service(draws::accept).service(draws::decline);
    config.service(moves::claim).service(deletion::delete);
}
