//! Migrations are embedded by a macro, which cannot tell Cargo to watch their folder.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
}
