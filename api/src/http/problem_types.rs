//! The pages to which a problem's `type` leads.

use actix_web::{
    HttpRequest, HttpResponse,
    http::header::ContentType,
    web::{self, ServiceConfig},
};

use super::{Code, Problem, problem::no_such_route};

pub(super) const FOLDER: &str = "/problems/";

pub(super) fn pages(config: &mut ServiceConfig) {
    config.route(&format!("{FOLDER}{{code}}"), web::get().to(describe));
}

/// The code whose page has this path.
pub(super) fn code_at(path: &str) -> Option<Code> {
    path.strip_prefix(FOLDER)?.parse().ok()
}

async fn describe(request: HttpRequest) -> HttpResponse {
    let Some(Problem { title, status, code, detail, .. }) = code_at(request.path()).map(Code::problem) else {
        return no_such_route();
    };
    HttpResponse::Ok().content_type(ContentType::plaintext()).body(format!(
        "{title}\n\nStatus:  {status}\nCode:    {}\nExample: {detail}\n\n\
         A problem's `detail` names its cause. /docs lists the codes that each route can answer with.\n",
        code.name()
    ))
}
