//! The OpenAPI document, and the page that shows it.
//!
//! utoipa collects routes and types. What all routes share is then added in one place, so that none can lack it.

mod examples;
mod operations;
mod records;
mod schemas;
mod socket;

use std::sync::LazyLock;

use actix_web::{
    App, HttpRequest, HttpResponse,
    http::{Method, header::ContentType},
    web::{self, Bytes, Data, Redirect, ServiceConfig},
};
use serde::Deserialize;
use serde_json::Value;
use utoipa::OpenApi;
use utoipa_actix_web::AppExt;
use utoipa_swagger_ui::SwaggerUi;

pub use examples::{Examples, SAMPLE_ID, sample_user};
pub use schemas::schema_for;

use super::{ApiResult, Problem, limits::Cost, shared};

#[derive(OpenApi)]
#[openapi(
    info(title = "Stratego", description = include_str!("introduction.md"), license(name = "MIT OR Apache-2.0", identifier = "MIT OR Apache-2.0")),
    components(schemas(Problem, stratego_engine::Status, stratego_engine::Perspective)),
    tags(
        (name = "accounts", description = "Guests, accounts, tokens, sign-in for apps, and ratings."),
        (name = "starting", description = "Rulesets; creating, finding and joining games."),
        (name = "setting up", description = "Placing pieces before play."),
        (name = "playing", description = "Moves, draws and resigning."),
        (name = "following", description = "A game's state and events, without polling; push messages."),
        (name = "replaying", description = "Finished games: replays, analysis, setups, imports and exports."),
        (name = "tournaments", description = "Tournaments, online and at tables."),
        (name = "chat", description = "Between the players of a game, or of a tournament's board."),
        (name = "moderation", description = "Reports, the site's texts, and what administrators do."),
        (name = "operations", description = "For whoever runs the server."),
    ),
)]
struct Preamble;

/// Registers routes, which puts them in the document too.
pub type Routes = fn(&mut utoipa_actix_web::service_config::ServiceConfig);

pub struct Document {
    pub(super) routes: Routes,
    /// Finished when it is first asked for, so that a server starts sooner.
    json: LazyLock<Bytes, Box<dyn FnOnce() -> Bytes + Send>>,
    operations: Vec<Operation>,
}

impl Document {
    /// `more` has the schemas that no route names.
    pub fn new(routes: Routes, more: utoipa::openapi::OpenApi, security_schemes: Value, examples: Examples) -> Self {
        let preamble = Preamble::openapi().merge_from(more);
        let (_, collected) = App::new().into_utoipa_app().openapi(preamble).configure(routes).split_for_parts();
        let mut document = serde_json::json!(collected);
        document["components"]["securitySchemes"] = security_schemes;
        operations::complete(&mut document);
        let operations = list_operations(&document);
        let finish = move || {
            schemas::complete(&mut document);
            examples.complete(&mut document);
            format!("{document:#}\n").into()
        };
        Self { routes, json: LazyLock::new(Box::new(finish)), operations }
    }

    pub(super) fn operations_at(&self, path: &str) -> impl Iterator<Item = &Operation> {
        self.operations.iter().filter(move |operation| operation.is_at(path))
    }

    /// The route that takes a request. A `HEAD` is answered as a `GET`.
    pub(super) fn operation(&self, method: &Method, path: &str) -> Option<&Operation> {
        let method = if method == Method::HEAD { &Method::GET } else { method };
        self.operations.iter().find(|operation| operation.method == method && operation.is_at(path))
    }
}

/// The scope that the request's route names in its `security`.
pub fn scope_of(request: &HttpRequest) -> ApiResult<Option<&str>> {
    let operation = shared::<Document>(request)?.operation(request.method(), request.match_info().as_str());
    Ok(operation.and_then(|operation| operation.scope.as_deref()))
}

pub(super) fn pages(config: &mut ServiceConfig) {
    let serve = async |document: Data<Document>| {
        HttpResponse::Ok().content_type(ContentType::json()).body(document.json.clone())
    };
    let start = async || super::web::file("docs.js");
    config
        .route("/openapi.json", web::get().to(serve))
        .route("/docs", web::get().to(async || Redirect::to("/docs/")))
        .route("/docs/swagger-initializer.js", web::get().to(start))
        .service(SwaggerUi::new("/docs/{_:.*}"));
}

/// Whether [`pages`] serves this path.
pub(super) fn is_page(path: &str) -> bool {
    matches!(path, "/openapi.json" | "/docs" | "/docs/")
}

/// A method on a path, as the document has it.
pub(super) struct Operation {
    /// The segments of its path; `None` for a parameter.
    segments: Vec<Option<String>>,
    pub method: Method,
    pub query_parameters: Vec<String>,
    pub cost: Cost,
    pub scope: Option<String>,
}

impl Operation {
    /// Whether the route matches `path`. For speed it compares from the end, where paths differ soonest.
    fn is_at(&self, path: &str) -> bool {
        let strip = |rest: &str, segment: &Option<String>| match segment {
            Some(fixed) => rest.strip_suffix(fixed.as_str())?.strip_suffix('/').map(str::len),
            None => rest.rfind('/').filter(|slash| slash + 1 < rest.len()),
        };
        self.segments.iter().rev().try_fold(path.len(), |end, segment| strip(&path[..end], segment)) == Some(0)
    }
}

fn list_operations(document: &Value) -> Vec<Operation> {
    let mut all = Vec::new();
    for (path, methods) in members(&document["paths"]) {
        for (method, operation) in members(methods) {
            let in_query = items(&operation["parameters"]).filter(|parameter| parameter["in"] == "query");
            let query_parameters =
                in_query.filter_map(|parameter| parameter["name"].as_str().map(str::to_owned)).collect();
            let method = method.to_uppercase().parse().unwrap_or_default();
            let segments = path.split('/').skip(1).map(|it| (!it.starts_with('{')).then(|| it.to_owned())).collect();
            let cost = Cost::deserialize(&operation["x-cost"]).unwrap_or_default();
            let scope = operations::scope(operation).map(str::to_owned);
            all.push(Operation { segments, method, query_parameters, cost, scope });
        }
    }
    all
}

const SCHEMAS: &str = "#/components/schemas/";

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

fn members_mut(object: &mut Value) -> impl Iterator<Item = (&String, &mut Value)> {
    object.as_object_mut().into_iter().flatten()
}

fn reference(name: &str) -> Value {
    serde_json::json!({"$ref": format!("{SCHEMAS}{name}")})
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

/// The name of the schema that this one refers to.
fn referred(schema: &Value) -> Option<&str> {
    schema["$ref"].as_str()?.strip_prefix(SCHEMAS)
}
