//! The player for browsers, which `packaging/web.sh` builds. The page calls into it once this has returned.

fn main() -> std::process::ExitCode {
    marelle::run()
}
