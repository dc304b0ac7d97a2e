//! Tests of the built program.

use aula_testkit::Program;

const BASECONV: Program = Program::at(env!("CARGO_BIN_EXE_baseconv"));

#[test]
fn examples_in_the_transcripts() {
    BASECONV.check_transcripts();
}

#[test]
fn examples_in_the_docs() {
    BASECONV.check_docs();
}

#[test]
fn the_statement_agrees_with_the_program() {
    BASECONV.check_statement("", &[], None);
}

#[test]
fn common_flags() {
    BASECONV.check_common_flags();
}

#[test]
fn streams() {
    BASECONV.check_filter(&["--to", "2"], "10\n0xff\n-2,5\n");
    BASECONV.check_streams(&["--explain"], "1\n10\ndecimal\n101\n4\n");
}

#[cfg(unix)]
#[test]
fn with_a_base_a_terminal_is_read_line_by_line() {
    let mut terminal = BASECONV.on_terminal(&["--to", "hex"], 80, &[]);
    terminal.wait_for("termina");
    terminal.press("255\n");
    terminal.wait_for("\n255\nFF");
    terminal.press("salir\n");
    assert!(terminal.finish().success());
}
