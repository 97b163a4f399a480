//! What the operator tells all users.

use diesel::prelude::*;
use diesel_async::{AsyncConnection, RunQueryDsl};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Moderation;
use crate::{
    accounts::Admin,
    http::{ApiResult, InvalidText, text},
    platform::ServerResult,
};

diesel::table! {
    site (one) {
        one -> Bool,
        name -> Nullable<Text>,
        contact -> Nullable<Text>,
        announcement -> Nullable<Text>,
        terms -> Nullable<Text>,
        privacy -> Nullable<Text>,
    }
}

/// The server's own texts. Each is plain text, or `null` if it is not set.
#[derive(PartialEq, Serialize, ToSchema, Queryable, Selectable, AsChangeset)]
#[diesel(table_name = site, treat_none_as_null = true)]
pub struct Site {
    /// What the server is called.
    name: Option<String>,
    /// How to reach whoever runs it.
    contact: Option<String>,
    /// What all users should know for now.
    announcement: Option<String>,
    /// Its terms of use.
    terms: Option<String>,
    /// What it does with people's data.
    privacy: Option<String>,
}

/// All of the server's texts, as plain text. One that is left out, `null` or blank is no longer set.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSite {
    /// What the server is called.
    #[schema(max_length = 80)]
    name: Option<String>,
    /// How to reach whoever runs it. Suspended users are told this too.
    #[schema(max_length = 200)]
    contact: Option<String>,
    /// What all users should know for now.
    #[schema(max_length = 1000)]
    announcement: Option<String>,
    /// Its terms of use.
    #[schema(max_length = 25000)]
    terms: Option<String>,
    /// What it does with people's data.
    #[schema(max_length = 25000)]
    privacy: Option<String>,
    /// For the administrators' log.
    #[schema(max_length = 500)]
    reason: Option<String>,
}

impl NewSite {
    fn resolve(&self) -> Result<Site, InvalidText> {
        let line = |field, given, longest| {
            text::unless_blank(given).map(|it| text::line(field, it, longest).map(str::to_owned))
        };
        let paragraphs =
            |field, given, longest| text::unless_blank(given).map(|it| text::paragraphs(field, it, longest));
        Ok(Site {
            name: line("name", &self.name, 80).transpose()?,
            contact: line("contact", &self.contact, 200).transpose()?,
            announcement: paragraphs("announcement", &self.announcement, 1000).transpose()?,
            terms: paragraphs("terms", &self.terms, 25_000).transpose()?,
            privacy: paragraphs("privacy", &self.privacy, 25_000).transpose()?,
        })
    }
}

impl Moderation {
    pub(super) async fn site(&self) -> ServerResult<Site> {
        self.db.run(async |connection| site::table.select(Site::as_select()).get_result(connection).await).await
    }

    pub(super) async fn set_site(&self, admin: Admin, wanted: NewSite) -> ApiResult<Site> {
        let (texts, note) = (wanted.resolve()?, admin.note("change_site", admin.id(), None, wanted.reason.as_deref())?);
        if texts != self.site().await? {
            let storing = self.db.run(async |connection| {
                let storing = connection.transaction(async |connection| {
                    diesel::update(site::table).set(&texts).execute(connection).await?;
                    note.store(connection).await
                });
                storing.await
            });
            storing.await?;
        }
        Ok(texts)
    }
}
