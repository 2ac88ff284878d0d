//! The command line.

fn main() -> std::process::ExitCode {
    knights_tour::cli::run()
}
