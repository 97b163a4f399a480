//! Studying a finished game: what could be known, who stood better, where it was lost and why. And judging a setup.

mod comparison;
mod course;
mod explanation;
mod hidden;
mod judgement;
mod odds;
mod report;
mod review;
mod story;
mod sure_wins;

pub use course::chances;
#[cfg(feature = "training")]
pub(super) use course::{observation, plies};
pub use explanation::{LineMove, VerdictReason};
pub use hidden::{HiddenPiece, HiddenRanks, hidden_ranks};
pub use judgement::{ANALYSER, Judgement, Verdict, judge};
pub use odds::Odds;
pub use report::{AnalysedPly, Analysis, AnalysisStatus, BestMove, SideErrors, SidesErrors, SwingCause, TurningPoint};
pub use review::{Finding, FindingCode, SetupReview, findings, review};
pub use story::{Agenda, JudgedPly, Swing, judge_instead};
