//! Game records in the three formats.

mod editors;
mod gravon;
mod gravon_export;
mod hostile;
mod json;
mod round_trips;
mod samples;
mod ucc;
