//! Tests of the built program.

use aula_testkit::Program;

const HOTCOLD: Program = Program::at(env!("CARGO_BIN_EXE_hotcold"));

#[test]
fn examples_in_the_transcripts() {
    HOTCOLD.check_transcripts();
}

#[test]
fn examples_in_the_docs() {
    HOTCOLD.check_docs();
}

#[test]
fn the_statement_agrees_with_the_program() {
    for rules in
        ["", "--level expert", "--level basic --max 50", "--attempts 2 --near 0", "--min 7 --max 7"]
    {
        HOTCOLD.check_statement(rules, &["--seed", "42"], None);
    }
}

#[test]
fn common_flags() {
    HOTCOLD.check_common_flags();
}

#[test]
fn streams() {
    HOTCOLD.check_streams(&["--seed", "42", "--explain"], "básico\n1.000\n952\n");
}

#[test]
fn a_drawn_seed_replays_its_game() {
    HOTCOLD.check_replay(&["--level", "basic"], "salir\n");
}

#[test]
fn a_long_desk_check_says_what_it_left_out() {
    let args = ["--level", "basic", "--secret", "2", "--explain"];
    let output = HOTCOLD.output(&args, &("1\n".repeat(1200) + "2\n"));
    assert_eq!(output.lines().filter(|line| line.starts_with('|')).count(), 2 + 1000);
    assert_eq!(output.lines().last(), Some("Tras los primeros 1000 pasos, se omiten 201 más"));
}

#[test]
fn the_desk_check_ends_as_the_run_does() {
    for seed in 0..30 {
        let args = ["--level", "expert", "--seed", &seed.to_string()];
        let (plain, row) = HOTCOLD.explained(&args, "100\n300\n500\n700\n900\n");
        if row[2] == "Acierto" {
            assert!(plain.contains(&format!("> {}\n¡Ganaste!", row[0])), "{row:?}: {plain}");
            continue;
        }
        let secret: i64 = plain.trim_end().rsplit(' ').next().unwrap().parse().unwrap();
        assert_eq!(row[1], secret.abs_diff(900).to_string());
        assert!(plain.contains(&format!("> 900\n{} ({})", row[2], row[3])), "{row:?}: {plain}");
    }
}
