//! OAuth's own endpoints. They take forms and answer as its RFCs say, so the document has them as a security scheme.

use actix_web::{
    HttpRequest, HttpResponse,
    http::header,
    web::{self, Data, Json, Payload},
};
use serde::Deserialize;
use serde_json::{Map, Value, json};
use strum::{EnumMessage, VariantArray};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::{
    accounts::{Accounts, Scope, apps::Exchange},
    http::{AUTHORIZE_PAGE, ApiResult, limits::Allowance, read_form},
};

const TOKEN: &str = "/oauth/token";
const REVOKE: &str = "/oauth/revoke";
const GRANT: &str = "authorization_code";

pub fn register(config: &mut ServiceConfig) {
    config.map(|config| {
        config
            .service(web::resource("/.well-known/oauth-authorization-server").get(metadata))
            .service(web::resource(TOKEN).post(token))
            .service(web::resource(REVOKE).post(revoke))
    });
}

pub fn security_schemes() -> Value {
    let describe = |scope: &Scope| (scope.name().to_owned(), scope.get_documentation().into());
    let scopes: Map<String, Value> = Scope::VARIANTS.iter().map(describe).collect();
    json!({
        "bearer": {
            "type": "http", "scheme": "bearer", "bearerFormat": "JWT",
            "description": "A session's `access_token`, or a token for a program.",
        },
        "oauth": {
            "type": "oauth2",
            "description": "For apps. PKCE with `S256` is required, `client_id` is any name, and there is no secret.",
            "flows": {"authorizationCode": {"authorizationUrl": AUTHORIZE_PAGE, "tokenUrl": TOKEN, "scopes": scopes}},
        },
    })
}

/// RFC 8414.
async fn metadata(accounts: Data<Accounts>) -> Json<Value> {
    let issuer = &accounts.issuer;
    Json(json!({
        "issuer": issuer,
        "authorization_endpoint": format!("{issuer}{AUTHORIZE_PAGE}"),
        "token_endpoint": format!("{issuer}{TOKEN}"),
        "revocation_endpoint": format!("{issuer}{REVOKE}"),
        "service_documentation": format!("{issuer}/docs/"),
        "scopes_supported": Scope::VARIANTS,
        "response_types_supported": ["code"],
        "response_modes_supported": ["query"],
        "grant_types_supported": [GRANT],
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": ["none"],
        "revocation_endpoint_auth_methods_supported": ["none"],
        "authorization_response_iss_parameter_supported": true,
    }))
}

#[derive(Deserialize)]
struct TokenForm {
    grant_type: String,
    #[serde(flatten)]
    exchange: Option<Exchange>,
}

/// RFC 6749, 4.1.3.
async fn token(accounts: Data<Accounts>, request: HttpRequest, body: Payload) -> ApiResult<HttpResponse> {
    accounts.limits.spend(Allowance::AnonymousRequests)?;
    let exchange = match read_form(request, body.into_inner()).await? {
        Some(TokenForm { grant_type, .. }) if grant_type != GRANT => {
            return Ok(refusal("unsupported_grant_type", "The only `grant_type` is `authorization_code`."));
        }
        Some(TokenForm { exchange: Some(exchange), .. }) => exchange,
        _ => {
            let advice =
                "Send a form with `grant_type`, `code`, `code_verifier`, `client_id` and `redirect_uri`, each once.";
            return Ok(refusal("invalid_request", advice));
        }
    };
    Ok(match accounts.exchange(&exchange).await? {
        Some(token) => HttpResponse::Ok().insert_header((header::PRAGMA, "no-cache")).json(token),
        None => refusal(
            "invalid_grant",
            "The code is used or over a minute old, or is not for this `code_verifier`, `client_id` and `redirect_uri`.",
        ),
    })
}

#[derive(Deserialize)]
struct RevocationForm {
    token: String,
}

/// RFC 7009. A token that is unknown or has ended is no error.
async fn revoke(accounts: Data<Accounts>, request: HttpRequest, body: Payload) -> ApiResult<HttpResponse> {
    accounts.limits.spend(Allowance::AnonymousRequests)?;
    let Some(RevocationForm { token }) = read_form(request, body.into_inner()).await? else {
        return Ok(refusal("invalid_request", "Send a form with one `token`."));
    };
    if let Ok(claims) = accounts.tokens.read(token.trim()) {
        let Some(id) = claims.program_token() else {
            return Ok(refusal("unsupported_token_type", "A session is ended by `POST /api/v1/auth/logout`."));
        };
        accounts.revoke_program_token(claims.account, id).await?;
    }
    Ok(HttpResponse::Ok().finish())
}

fn refusal(error: &str, description: &str) -> HttpResponse {
    HttpResponse::BadRequest().json(json!({"error": error, "error_description": description}))
}
