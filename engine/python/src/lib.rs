//! The native half of the Python package. Only `python` knows of Python.

// Each module uses only those before it: action, placing, cell, sight, planes, history, rows, seat, remote, game,
// search, terms, threads, batch, samples, python.
mod action;
mod batch;
mod cell;
mod game;
mod history;
mod placing;
mod planes;
mod python;
mod remote;
mod rows;
mod samples;
mod search;
mod seat;
mod sight;
mod terms;
mod threads;
