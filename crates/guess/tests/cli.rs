//! Tests of the built program.

use aula_testkit::Program;

const GUESS: Program = Program::at(env!("CARGO_BIN_EXE_guess"));

#[test]
fn examples_in_the_transcripts() {
    GUESS.check_transcripts();
}

#[test]
fn examples_in_the_docs() {
    GUESS.check_docs();
}

#[test]
fn the_statement_agrees_with_the_program() {
    for rules in
        ["", "--max 200 --attempts 9", "--min -5 --max -5", "--attempts 1", "--max-attempts 7"]
    {
        GUESS.check_statement(rules, &["--seed", "42"], None);
    }
}

#[test]
fn common_flags() {
    GUESS.check_common_flags();
}

#[test]
fn streams() {
    GUESS.check_streams(&["--seed", "42", "--explain"], "500\n1.000\n952\n");
}

#[test]
fn a_drawn_seed_replays_its_game() {
    GUESS.check_replay(&["--auto"], "");
}

#[cfg(unix)]
#[test]
fn colour_adds_nothing_but_colour() {
    let screen = |colour| {
        let mut terminal = GUESS.on_terminal(&["--seed", "42"], colour);
        let opening = terminal.read_through("> ");
        terminal.press("952\n");
        let ending = terminal.read_through("intento(s)!");
        assert!(terminal.finish().success());
        opening + &ending + "\n"
    };
    let piped = GUESS.output(&["--seed", "42"], "952\n");
    assert_eq!(screen(false), piped);
    let coloured = screen(true);
    assert_ne!(coloured, piped);
    assert_eq!(
        coloured.replace("\x1b[1m", "").replace("\x1b[1;32m", "").replace("\x1b[0m", ""),
        piped
    );
}

#[test]
fn the_desk_check_ends_as_the_run_does() {
    for seed in 0..30 {
        let (plain, row) = GUESS.explained(&["--auto", "--seed", &seed.to_string()], "");
        let ending = match row[1].as_str() {
            "Acierto" => format!("> {0}\n¡Felicidades! ¡Has adivinado el número ({0})", row[0]),
            hint => format!("> {}\n{hint}, te quedan {} intento(s)\nSuerte", row[0], row[2]),
        };
        assert!(plain.contains(&ending), "{row:?}: {plain}");
    }
}
