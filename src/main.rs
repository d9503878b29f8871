fn main() -> std::process::ExitCode {
    rulelab::run()
}
