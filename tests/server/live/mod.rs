//! Streams, clocks, pairing, ratings and limits.

mod clocks;
