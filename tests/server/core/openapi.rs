use stratego_tests::Server;

const COMMITTED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../openapi/openapi.json");

#[test]
fn the_committed_document_is_the_one_that_is_served() {
    let served = Server::start().anonymous().send("GET", "/openapi.json", "").text;
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(COMMITTED, &served).unwrap();
    }
    let committed = std::fs::read_to_string(COMMITTED).unwrap();
    assert!(served == committed, "openapi/openapi.json has drifted: run `UPDATE_OPENAPI=1 cargo test openapi`");
}
