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
    let piped = GUESS.output(&["--seed", "42"], "952\n");
    for (no_colour, has_colour) in [("", true), ("1", false)] {
        let mut terminal = GUESS.on_terminal(&["--seed", "42"], 80, &[("NO_COLOR", no_colour)]);
        terminal.wait_for(">");
        terminal.press("952\r");
        assert_eq!(terminal.wait_for("intento(s)!"), piped.trim_end());
        assert_eq!(terminal.received().contains("\x1b[1;32m"), has_colour);
        assert!(terminal.finish().success());
    }
}

#[cfg(unix)]
#[test]
fn a_prompt_is_edited_and_pasted_into_as_at_a_shell() {
    let args = ["--secret", "7", "--attempts", "9"];
    let mut terminal = GUESS.on_terminal(&args, 80, &[]);
    let (left, home, end, up) = ("\x1b[D", "\x1b[H", "\x1b[F", "\x1b[A");
    for (keys, attempts_left) in [
        (format!("13{left}2\r"), 8),
        (format!("5{home}4{end}6 junk\x17\r"), 7),
        (format!("{up}\x7f\r"), 6),
        ("10\r\n20\r\n".into(), 4),
        ("\x1b[200~30\r\n40\r\n\x1b[201~\r".into(), 2),
    ] {
        terminal.wait_for(">");
        terminal.press(&keys);
        terminal.wait_for(&format!("quedan {attempts_left} intento(s)\n>"));
    }
    terminal.press("7\r");
    let screen = terminal.wait_for("intento(s)!");
    let answers: Vec<_> =
        screen.lines().filter_map(|line| line.strip_prefix("> ")).map(str::trim).collect();
    assert_eq!(answers, ["123", "456", "456", "10", "20", "30", "40", "7"]);
    assert!(terminal.finish().success());
}

#[cfg(unix)]
#[test]
fn step_shows_a_move_and_then_a_row_at_each_enter() {
    let args = ["--auto", "--secret", "250", "--attempts", "5"];
    let mut terminal = GUESS.on_terminal(&[&args[..], &["--step"]].concat(), 100, &[]);
    for pause in ["1 a 1000", "1 a 499", "- |", "1 a 499           |", "250 a 250         |"] {
        terminal.wait_for(pause);
        terminal.press("\r");
    }
    let explained = GUESS.output(&[&args[..], &["--explain"]].concat(), "");
    assert!(terminal.wait_for("|").ends_with(explained.trim_end()));
    assert!(terminal.finish().success());
    assert_eq!(GUESS.output(&[&args[..], &["--step"]].concat(), ""), explained);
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

#[cfg(unix)]
#[test]
fn a_chart_keeps_its_rows_in_colour() {
    GUESS.check_colour_moves_nothing(&["--simulate", "1000", "--seed", "1"]);
}
