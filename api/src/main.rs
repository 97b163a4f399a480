//! The `stratego` program.

fn main() -> std::process::ExitCode {
    stratego_api::main()
}
