//! Tests of the built program.

use aula_testkit::Program;

const ROMAN: Program = Program::at(env!("CARGO_BIN_EXE_roman"));

#[test]
fn examples_in_the_transcripts() {
    ROMAN.check_transcripts();
}

#[test]
fn examples_in_the_docs() {
    ROMAN.check_docs();
}

#[test]
fn the_statement_agrees_with_the_program() {
    for rules in ["", "--max 3999", "--max 50", "--max 1"] {
        ROMAN.check_statement(rules, &["-i"], None);
    }
}

#[test]
fn common_flags() {
    ROMAN.check_common_flags();
}

#[test]
fn streams() {
    ROMAN.check_filter(&[], "1994\nxiv\n1.000\n");
    ROMAN.check_streams(&["-i", "--explain"], "1994\nsí\nxiv\nno\n");
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_the_dialogue() {
    let mut terminal = ROMAN.on_terminal(&[], 80, &[]);
    terminal.wait_for(">");
    terminal.press("4\r");
    terminal.wait_for("> 4\n4 en romano es IV\n¿Desea hacer otra conversión? (s/n)\n>");
    terminal.press("\x04");
    assert!(terminal.finish().success());
}

#[cfg(unix)]
#[test]
fn a_table_keeps_its_rows_in_colour_and_after_salir() {
    ROMAN.check_colour_moves_nothing(&["1994", "--explain"]);
    for no_colour in ["", "1"] {
        let mut terminal = ROMAN.on_terminal(&["1994", "--step"], 80, &[("NO_COLOR", no_colour)]);
        terminal.wait_for("- |");
        terminal.press("salir\r");
        let screen = terminal.wait_for("MCMXCIV");
        assert!(screen.ends_with(ROMAN.output(&["1994", "--explain"], "").trim_end()), "{screen}");
        assert!(terminal.finish().success());
    }
}
