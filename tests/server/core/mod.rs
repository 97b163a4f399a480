//! Accounts, setting up, playing and replaying.

mod accounts;
mod causes;
mod connections;
mod conventions;
mod creating;
mod events;
mod joining;
mod lists;
mod manual;
mod moves;
mod odd_input;
mod openapi;
mod private_postgres;
mod replaying;
mod secrecy;
mod sessions;
mod setting_up;
mod starting;
mod storage;
mod support;
mod text_board;
pub mod variants;
mod whole_games;
