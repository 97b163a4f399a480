//! The `stratego` program, built for the tests.

fn main() -> std::process::ExitCode {
    stratego_api::main()
}
