fn main() -> std::process::ExitCode {
    marelle::run()
}
