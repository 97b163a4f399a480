//! The refusal when an allowance is used up.

use std::time::Duration;

use super::allowances::{Allowance, Holder, Rule, Terms};
use crate::{
    http::{Code, Problem},
    platform::ServerError,
};

#[derive(Clone, Debug, thiserror::Error)]
pub enum LimitError {
    #[error("Too many {of}: try again in {}.", in_words(*wait))]
    Rate { of: &'static str, wait: Duration },
    #[error("{detail}")]
    Quota { detail: String, allowance: Allowance, own_limit: Option<u64> },
    #[error(transparent)]
    Server(#[from] ServerError),
}

impl LimitError {
    pub(super) fn new(
        allowance: Allowance,
        &Terms { of, remedy, .. }: &Terms,
        holder: Holder,
        rule: Rule,
        wait: Duration,
    ) -> Self {
        let wait = Duration::from_secs(wait.as_secs_f64().ceil() as u64);
        let whom = match holder {
            Holder::Client => "you",
            Holder::Address => "your network address",
            Holder::Server => "the server",
        };
        let past = |most| format!("This would take {whom} past the limit of {most} {of}");
        let detail = match (rule, remedy) {
            (Rule::Rate(..), _) | (_, None) => return Self::Rate { of, wait },
            (Rule::Daily(most), _) => format!("{} in a day: try again in {}.", past(most), in_words(wait)),
            (Rule::AtOnce(most) | Rule::Stored(most), _) if holder == Holder::Server => {
                format!("{}: try again later, or ask its operator.", past(most))
            }
            (Rule::AtOnce(most) | Rule::Stored(most), Some(remedy)) => format!("{}: {remedy}.", past(most)),
        };
        let own_limit = match (holder, rule) {
            (Holder::Client, Rule::AtOnce(most) | Rule::Stored(most)) => Some(most),
            _ => None,
        };
        Self::Quota { detail, allowance, own_limit }
    }
}

fn in_words(wait: Duration) -> String {
    match wait.as_secs() {
        seconds @ ..120 => format!("{seconds} s"),
        seconds @ ..7200 => format!("{} min", seconds.div_ceil(60)),
        seconds => format!("{} h", seconds.div_ceil(3600)),
    }
}

impl From<LimitError> for Problem {
    fn from(error: LimitError) -> Self {
        match error {
            LimitError::Rate { wait, .. } => Code::RateLimited.because(error).retry_after(wait),
            LimitError::Quota { detail, allowance, own_limit } => {
                let problem = Code::QuotaExceeded.because(detail).by_rule(allowance.into());
                own_limit.into_iter().fold(problem, Self::with_limit)
            }
            LimitError::Server(error) => error.into(),
        }
    }
}
