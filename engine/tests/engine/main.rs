//! The engine's tests, a module a topic. They use the public interface only.

mod bots;
mod chase;
mod clocks;
mod commands;
mod damaged_logs;
mod diagram;
mod draws;
mod endings;
mod fights;
mod fill;
mod frozen_logs;
mod generator;
mod movement;
mod naive;
mod names;
mod random_games;
mod records;
mod replay;
mod rulesets;
mod secrecy;
mod setups;
mod squares;
mod support;
mod two_squares;
mod views;
