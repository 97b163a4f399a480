//! No client can make another player pay.

mod clocks;
mod lanes;
mod routes;
mod shares;
mod storage;
mod support;
