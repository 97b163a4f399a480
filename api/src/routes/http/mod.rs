//! The conventions that all routes share.

mod body;
mod caller;
mod conventions;
mod observe;
mod page;
mod parameters;
mod reply;
mod sse;
mod view_json;

pub use body::{Body, NoBody, read_body};
pub use caller::{Address, Caller, Visitor};
pub use conventions::{conventions, no_such_route};
pub use observe::observe;
pub(crate) use page::page;
pub use page::{Paging, cut};
pub use parameters::{GameId, Query, header_text, idempotency_key, label, path_id, path_text};
pub use reply::Reply;
pub use sse::{Feed, Message, event_stream};
pub use view_json::ViewJson;

pub type Services = actix_web::web::Data<crate::services::Services>;
