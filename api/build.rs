//! Migrations and the browser client are embedded by macros, which cannot tell Cargo to watch a folder.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    // A debug build reads the client from disk instead.
    if std::env::var("PROFILE").as_deref() != Ok("debug") {
        println!("cargo::rerun-if-changed=web");
    }
}
