//! Tests of the built program.

use aula_testkit::Program;

const CALC: Program = Program::at(env!("CARGO_BIN_EXE_calc"));

#[test]
fn examples_in_the_transcripts() {
    CALC.check_transcripts();
}

#[test]
fn examples_in_the_docs() {
    CALC.check_docs();
}

#[test]
fn the_statement_agrees_with_the_program() {
    for rules in ["", "--chain"] {
        CALC.check_statement(rules, &["-i"], None);
    }
}

#[test]
fn common_flags() {
    CALC.check_common_flags();
}

#[test]
fn streams() {
    CALC.check_filter(&[], "1+1\n2,5 × 4\n1/3\n");
    CALC.check_streams(&["-i", "--explain"], "12\n÷ (1 +\n2) =\n");
}

#[cfg(unix)]
#[test]
fn the_equals_key_acts_at_once_and_backspace_works() {
    let mut terminal = CALC.on_terminal(&[], 80, &[]);
    terminal.wait_for(">");
    terminal.press("99\x157×\x7f-\r");
    terminal.wait_for("> 7-\n>");
    terminal.press("\x1b[D3=");
    terminal.wait_for("> 3=\nEl resultado es 4");
    assert!(terminal.finish().success());
}

#[cfg(unix)]
#[test]
fn a_long_line_is_not_cut() {
    let mut terminal = CALC.on_terminal(&[], 80, &[]);
    terminal.wait_for(">");
    terminal.press(&format!("{}0=", "1+".repeat(3000)));
    terminal.wait_for("El resultado es 3000");
    assert!(terminal.finish().success());
}

#[cfg(unix)]
#[test]
fn the_desk_check_fits_a_narrow_terminal() {
    CALC.check_fits_terminal(&["1000*(1+0.05/12)^60/3^99", "--explain", "--digits", "2"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_interrupts_and_restores_the_terminal() {
    use std::os::unix::process::ExitStatusExt;

    let mut terminal = CALC.on_terminal(&[], 80, &[]);
    terminal.wait_for(">");
    assert!(!terminal.is_as_before());
    terminal.press("1+\x03");
    assert_eq!(terminal.finish().signal(), Some(2));
}
