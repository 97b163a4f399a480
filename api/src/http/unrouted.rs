//! A request that no route takes: 405 if its path is served by another method, else 404.

use actix_web::{HttpRequest, HttpResponse, http::header, web::Data};

use super::{
    Code, metrics,
    openapi::{self, Document},
    problem::no_such_route,
    problem_types, web,
};

pub async fn refuse(document: Data<Document>, request: HttpRequest) -> HttpResponse {
    let path = actix_web::dev::Url::new(request.uri().clone());
    let documented = document.operations_at(path.path()).map(|operation| operation.method.as_str());
    let is_page = openapi::is_page(path.path())
        || web::is_page(path.path())
        || path.path() == metrics::PATH
        || problem_types::code_at(path.path()).is_some();
    let methods: Vec<&str> = documented.chain(is_page.then_some("GET")).collect();
    if methods.is_empty() {
        return web::not_found(&request).unwrap_or_else(no_such_route);
    }
    let mut response = HttpResponse::from_error(
        Code::MethodNotAllowed.because(format_args!("This route takes {}.", methods.join(" and "))),
    );
    if let Ok(allowed) = methods.join(", ").try_into() {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}
