//! Lists, a page at a time.

use std::str::FromStr;

use serde::Deserialize;
use utoipa::IntoParams;

use super::{ApiResult, Problem};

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

        impl<T: Into<$item>> From<$crate::http::Page<T>> for $name {
            fn from(page: $crate::http::Page<T>) -> Self {
                Self { items: page.items.into_iter().map(Into::into).collect(), next: page.next }
            }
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
    limit: Limit,
}

impl Paging {
    pub fn parse<Cursor: FromStr>(&self) -> ApiResult<PageRequest<Cursor>> {
        let cursor = self.cursor.as_deref().map(str::parse).transpose();
        let cursor = cursor
            .map_err(|_| Problem::invalid("`cursor` is not one that this list gave out: pass `next` as it came."))?;
        Ok(PageRequest { cursor, limit: self.limit.0 })
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
struct Limit(u8);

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

/// Which page of a list is wanted.
pub struct PageRequest<Cursor> {
    pub cursor: Option<Cursor>,
    limit: u8,
}

pub struct Page<T> {
    pub items: Vec<T>,
    pub next: Option<String>,
}

impl<Cursor: ToString> PageRequest<Cursor> {
    pub fn first() -> Self {
        Self { cursor: None, limit: Limit::default().0 }
    }

    /// One more than fits, which tells whether there is a next page.
    pub fn to_fetch(&self) -> i64 {
        i64::from(self.limit) + 1
    }

    /// Cuts what was fetched down to the page, with the cursor of its last item if there is more.
    pub fn cut<T>(&self, mut items: Vec<T>, cursor_of: impl Fn(&T) -> Cursor) -> Page<T> {
        let more = items.len() > usize::from(self.limit);
        items.truncate(self.limit.into());
        let next = items.last().filter(|_| more).map(|last| cursor_of(last).to_string());
        Page { items, next }
    }
}

impl<T> Page<T> {
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        Page { items: self.items.into_iter().map(convert).collect(), next: self.next }
    }
}
