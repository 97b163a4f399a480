//! Importing and exporting games, and the commands that read records.

mod archive;
mod exports;
mod imports;
mod manual;
mod replay;
mod support;
mod verify;
