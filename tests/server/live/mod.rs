//! Streams, clocks, pairing, ratings and limits.

mod clocks;
mod draws;
pub mod example_bot;
mod game_stream;
mod invitations;
mod leavers;
mod long_polls;
mod manual;
mod my_stream;
mod outages;
mod pairing;
mod program_tokens;
mod quotas;
mod rate_limits;
pub mod ratings;
mod rematches;
mod saved_setups;
mod seat_ratings;
mod seeks;
mod shutdown;
mod support;
mod sweep;
mod two_servers;
mod wake_ups;
