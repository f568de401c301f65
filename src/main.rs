// No console behind the window. Commands attach to the terminal that started them.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    marelle::run()
}
