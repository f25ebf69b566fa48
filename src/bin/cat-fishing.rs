fn main() -> std::process::ExitCode {
    cat_fishing::run_command_line()
}
