//! Tests of the built program.

use aula_core::random::Rng;
use aula_testkit::Program;

const PIN: Program = Program::at(env!("CARGO_BIN_EXE_pin")).unfinished_exits(1);

#[test]
fn examples_in_the_transcripts() {
    PIN.check_transcripts();
}

#[test]
fn examples_in_the_docs() {
    PIN.check_docs();
}

#[test]
fn the_statement_agrees_with_the_program() {
    PIN.check_statement("", &[], Some("11111\n12345\n"));
    PIN.check_statement("--pin 00731 --attempts 1", &[], Some("00731\n"));
}

#[test]
fn common_flags() {
    PIN.check_common_flags();
}

#[test]
fn streams() {
    PIN.check_streams(&["--explain"], "11111\n12345\n");
}

#[cfg(unix)]
#[test]
fn typing_is_masked() {
    let mut terminal = PIN.on_terminal(&[], 80, &[("NO_COLOR", "1")]);
    terminal.wait_for(">");
    terminal.press("999\r");
    terminal.wait_for("> ***\nIntente Nuevamente, le quedan 2 intento(s)\n>");
    terminal.press("999\x171239\x7f5\x1b[D4\r");
    terminal.wait_for("> *****\nClave correcta");
    assert!(!terminal.received().contains('9'));
    assert!(terminal.finish().success());
}

#[cfg(unix)]
#[test]
fn the_pin_stays_hidden_after_a_stop_and_on_a_simple_terminal() {
    for (name, by_key) in [("xterm", true), ("xterm", false), ("dumb", false)] {
        let mut terminal = PIN.on_terminal(&["--pin", "99999"], 80, &[("TERM", name)]);
        terminal.wait_for(">");
        if by_key {
            terminal.press("\x1a");
        } else {
            terminal.stop();
        }
        terminal.bring_back();
        terminal.press("99999\r");
        terminal.wait_for("Clave correcta");
        assert!(!terminal.received().contains('9'), "{name}, {by_key}");
        assert!(terminal.finish().success());
    }
}

#[cfg(unix)]
#[test]
fn the_terminal_is_restored_however_the_program_ends() {
    use std::os::unix::process::ExitStatusExt;

    let at_the_prompt = || {
        let mut terminal = PIN.on_terminal(&[], 80, &[]);
        terminal.wait_for(">");
        assert!(!terminal.is_as_before());
        terminal
    };
    let (ctrl_c, ctrl_d) = (("12\x03", (None, Some(2))), ("\x04", (Some(1), None)));
    for (keys, ending) in
        [ctrl_c, ctrl_d, ("salir\r", (Some(1), None)), ("1\r2\r3\r", (Some(1), None))]
    {
        let mut terminal = at_the_prompt();
        terminal.press(keys);
        let status = terminal.finish();
        assert_eq!((status.code(), status.signal()), ending, "{keys:?}");
    }
    let [hangup, interrupt, terminate] = [1, 2, 15];
    for signal in [hangup, interrupt, terminate] {
        let terminal = at_the_prompt();
        terminal.signal(signal);
        assert_eq!(terminal.finish().signal(), Some(signal));
    }
}

#[test]
fn the_desk_check_ends_as_the_run_does() {
    let mut rng = Rng::new(1);
    for _ in 0..30 {
        let entries: String = (0..3).map(|_| format!("{}\n", rng.between(12343, 12346))).collect();
        let (plain, row) = PIN.explained(&[], &entries);
        assert_eq!(row[0], plain.matches("> *****").count().to_string());
        assert_eq!(row[1] == "Acierto", plain.ends_with("Clave correcta\n"));
    }
}
