//! Lists, a page at a time.

use std::str::FromStr;

use serde::Deserialize;
use utoipa::IntoParams;

use crate::error::{Answer, Problem};

const LARGEST_PAGE: u8 = 200;

/// Declares the wire type of a list. Each has its own name, which a generic type would not have in a generated client.
macro_rules! page {
    ($(#[$meta:meta])* $name:ident of $item:ty) => {
        $(#[$meta])*
        #[derive(serde::Serialize, utoipa::ToSchema)]
        pub struct $name {
            /// This page's items.
            items: Vec<$item>,
            /// The `cursor` of the next page; `null` on the last.
            next: Option<String>,
        }
    };
}

pub(crate) use page;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next` of the page before.
    cursor: Option<String>,
    /// The most items on the page.
    #[serde(default)]
    #[param(value_type = Option<u8>, minimum = 1, maximum = 200, default = 50, example = 50)]
    pub limit: Limit,
}

impl Paging {
    pub fn cursor<T: FromStr>(&self) -> Answer<Option<T>> {
        let cursor = self.cursor.as_deref().map(str::parse).transpose();
        cursor.map_err(|_| Problem::invalid("`cursor` is not one that this list gave out: pass `next` as it came."))
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Limit(u8);

impl Default for Limit {
    fn default() -> Self {
        Self(50)
    }
}

impl TryFrom<String> for Limit {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let limit = text.trim().parse().ok().filter(|limit| (1..=LARGEST_PAGE).contains(limit));
        limit.map(Self).ok_or_else(|| format!("expected a whole number from 1 to {LARGEST_PAGE}"))
    }
}

impl Limit {
    /// One more than fits, which tells whether there is a next page.
    pub fn to_fetch(self) -> i64 {
        i64::from(self.0) + 1
    }
}

/// Cuts what was fetched down to the page, and gives the cursor of its last item if there is more.
pub fn cut<T, Cursor: ToString>(
    mut fetched: Vec<T>,
    limit: Limit,
    cursor_of: impl Fn(&T) -> Cursor,
) -> (Vec<T>, Option<String>) {
    let more = fetched.len() > usize::from(limit.0);
    fetched.truncate(limit.0.into());
    let next = fetched.last().filter(|_| more).map(|last| cursor_of(last).to_string());
    (fetched, next)
}
