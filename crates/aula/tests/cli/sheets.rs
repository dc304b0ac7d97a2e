//! `aula quiz` and `aula handout`.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use aula_testkit::exercises;

use crate::support::{aula, binary, run, write};

/// The sheets, the key and the bank of a quiz that is made in `folder`.
fn quiz(folder: &Path, words: &str) -> [String; 3] {
    let run = run(aula(&format!("quiz {words} --out q --force")).current_dir(folder));
    assert_eq!(run.code, 0, "{run:?}");
    ["sheets.html", "key.html", "moodle.gift"]
        .map(|name| fs::read_to_string(folder.join("q").join(name)).unwrap())
}

/// What is inside each element with this tag.
fn inside<'a>(html: &'a str, tag: &str) -> Vec<&'a str> {
    let (start, end) = (format!("<{tag}"), format!("</{tag}>"));
    let elements = html.split(&start).skip(1).filter(|rest| rest.starts_with(['>', ' ']));
    elements.map(|rest| rest.split_once('>').unwrap().1.split(&end).next().unwrap()).collect()
}

fn rows(html: &str) -> Vec<Vec<&str>> {
    inside(html, "tr").into_iter().skip(1).map(|row| inside(row, "td")).collect()
}

/// What the binary prints for the command and the input that a key shows.
fn replay(question: &str, language: &str) -> String {
    let command = inside(question, "code")[0];
    let mut words: Vec<&str> = Vec::new();
    for (at, part) in command.split("&quot;").enumerate() {
        if at == 1 { words.push(part) } else { words.extend(part.split_whitespace()) }
    }
    assert_eq!(command.ends_with(" --lang en"), language == "en");
    let mut program = Command::new(binary(words[0]));
    program.args(&words[1..]).arg("--explain").env_remove("AULA_LANG");
    let mut child =
        program.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let typed = inside(question, "kbd").concat().replace(' ', "\n") + "\n";
    // A converter may have ended already.
    child.stdin.take().unwrap().write_all(typed.as_bytes()).ok();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap()
}

/// The short answer, read from a run as a person would.
fn answer_in(exercise: &str, printed: &str, table: &[Vec<&str>]) -> String {
    let count = |words: [&str; 2]| {
        printed
            .lines()
            .filter(|line| words.iter().any(|word| line.contains(word)) && !line.starts_with('|'))
            .count()
    };
    let last = &table[table.len() - 1];
    match exercise {
        "guess" => {
            let typed: Vec<&str> = table.iter().map(|row| row[0]).collect();
            let words = ["--auto", "--attempts", "9", "--max"];
            let range = printed.lines().nth(1).unwrap().split(|c: char| !c.is_ascii_digit());
            let max = range.filter(|part| !part.is_empty()).nth(1).unwrap();
            let secret = last[3].split(' ').next().unwrap();
            let auto =
                run(Command::new(binary("guess")).args(words).args([max, "--secret", secret]))
                    .stdout;
            let tried: Vec<&str> =
                auto.lines().filter_map(|line| line.strip_prefix("> ")).take(4).collect();
            assert_eq!(tried, typed);
            tried[3].into()
        }
        "hotcold" => count(["Caliente", "Hot"])
            .saturating_sub(usize::from(printed.starts_with("*** Hot")))
            .to_string(),
        "pin" => count(["Nuevamente", "again"]).to_string(),
        "dice" | "rpsls" => last[3].into(),
        "cafetera" => last[2].into(),
        _ => printed.lines().last().unwrap().into(),
    }
}

#[test]
fn the_keys_are_what_the_ten_print_and_the_sheets_tell_none_of_it() {
    let folder = tempfile::tempdir().unwrap();
    for (exercise, language) in exercises().iter().flat_map(|name| [(name, "es"), (name, "en")]) {
        let words = format!("{exercise} --copies 15 --seed 987654321 --lang {language}");
        let [sheets, key, bank] = quiz(folder.path(), &words);
        assert!(!sheets.contains("987654321") && !sheets.contains("<script"));
        let (asked, solved) = (inside(&sheets, "section"), inside(&key, "section"));
        assert_eq!((asked.len(), solved.len()), (90, 90));
        for (asked, solved) in asked.into_iter().zip(solved) {
            let printed = replay(solved, language);
            let lines =
                printed.lines().filter_map(|line| line.strip_prefix('|')?.strip_suffix('|'));
            let table: Vec<Vec<&str>> =
                lines.skip(2).map(|line| line.split('|').map(str::trim).collect()).collect();
            let worked = rows(solved);
            // A sheet may leave out a first column that never changes.
            let is_worked = |rows: &[Vec<&str>]| {
                rows.iter().zip(&worked).all(|(row, cells)| row.ends_with(cells))
            };
            assert!(table.windows(worked.len()).any(is_worked), "{solved}\n{printed}");

            let text = inside(asked, "p")[0];
            assert_eq!(text, inside(solved, "p")[0]);
            if let [answer] = inside(solved, "strong")[..] {
                assert_eq!(
                    answer.replace(',', "."),
                    answer_in(exercise, &printed, &table),
                    "{solved}"
                );
                assert!(bank.contains(&format!("{{={answer}")) && rows(asked).is_empty());
                let mut words =
                    text.split(' ').map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
                assert!(answer.len() == 1 || words.all(|word| word != answer), "{asked}");
            } else {
                // A given column is whole, and holds data: never the last, which has the results.
                let given = rows(asked);
                let is_given = |at: usize| !given[0][at].is_empty();
                assert!(!is_given(worked[0].len() - 1) && given.len() >= worked.len());
                for (row, cells) in given.iter().enumerate() {
                    for (at, cell) in cells.iter().enumerate() {
                        assert_eq!(*cell, if is_given(at) { worked[row][at] } else { "" });
                    }
                }
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_quiz_everywhere() {
    let folder = tempfile::tempdir().unwrap();
    let [_, key, _] =
        quiz(folder.path(), &format!("{} --questions 10 --seed 42", exercises().join(" ")));
    assert_eq!(
        inside(&key, "strong").join("; "),
        "10101100; 80; 68,5; $1900; 73; 3; 29/02/4800; 2; MMMCDXXIV; 2 - 2"
    );
}

#[test]
fn a_sheet_depends_on_its_students_name_and_on_no_one_else() {
    let folder = tempfile::tempdir().unwrap();
    let sheets = |list: &[u8]| {
        write(folder.path(), "list.csv", list);
        let [sheets, ..] = quiz(folder.path(), "roman dice --students list.csv --seed 1");
        inside(&sheets, "article").into_iter().map(String::from).collect::<Vec<_>>()
    };
    let few = sheets("Ana Núñez\n<b>\n".as_bytes());
    let more =
        sheets(b"Apellidos;Nombre\r\nGil;Luis\r\n;<b>\r\nN\xfa\xf1ez;Ana\r\nN\xfa\xf1ez;Ana\r\n");
    assert_eq!([&few[0], &few[1]], [&more[2], &more[1]]);
    assert!(few[1].contains("<b>&lt;b&gt;</b>") && more[3].contains("Ana Núñez (2)"));
    assert_ne!(inside(&more[2], "p")[1..], inside(&more[3], "p")[1..]);
}

#[test]
fn the_key_has_the_command_that_makes_the_quiz_again() {
    let folder = tempfile::tempdir().unwrap();
    let first = quiz(folder.path(), "calc pin --copies 3 --title Curso --lang en");
    let command = inside(&first[1], "pre")[0];
    assert_eq!(
        quiz(folder.path(), &command["aula quiz".len()..command.len() - "--out q".len()]),
        first
    );
}

#[test]
fn no_sheet_asks_twice_about_one_number() {
    let folder = tempfile::tempdir().unwrap();
    let [_, key, _] = quiz(folder.path(), "roman --questions 100 --seed 3");
    let numbers = inside(&key, "section").into_iter().map(|question| {
        let rows = rows(question);
        if rows[0][0] == "0" { rows[rows.len() - 1][3] } else { rows[0][0] }
    });
    assert_eq!(numbers.collect::<std::collections::BTreeSet<_>>().len(), 100);
}

#[test]
fn what_is_refused_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "list.xlsx", "PK\x03\x04");
    let kept = write(folder.path(), "key.html", "mine");
    for (words, code, cause) in [
        ("quiz roman --out q --copies 5001", 2, "5000"),
        ("quiz roman --out q --questions 101", 2, "100"),
        ("quiz romano --out q", 2, "no es un ejercicio"),
        ("quiz roman --out q --copies 2 --students list.xlsx", 2, "--students"),
        ("quiz roman --out q --students list.xlsx", 1, "CSV"),
        ("quiz roman --out .", 2, "--force"),
        ("quiz roman --out key.html/q", 2, "no es una carpeta"),
        ("handout roman --out key.html", 2, "--force"),
        ("handout roman --out a.pdf", 2, "navegador"),
    ] {
        let run = run(aula(words).current_dir(&folder));
        assert!(run.code == code && run.stderr.contains(cause), "{words}: {run:?}");
    }
    assert_eq!(
        (fs::read_dir(&folder).unwrap().count(), fs::read(kept).unwrap()),
        (2, "mine".into())
    );
}

#[test]
fn a_handout_is_the_statement_under_its_rule_flags() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        run(aula("handout guess --max 77 --title <I&D> --out a/b.html").current_dir(&folder)).code,
        0
    );
    let page = fs::read_to_string(folder.path().join("a/b.html")).unwrap();
    let statement = run(Command::new(binary("guess")).args(["--statement", "--max", "77"])).stdout;
    let headings: Vec<&str> =
        statement.lines().filter_map(|line| line.strip_prefix("## ")).collect();
    assert_eq!(inside(&page, "h2"), [headings, vec!["Calificación"]].concat());
    assert!(page.contains("entre 1 y 77") && page.contains("&lt;I&amp;D&gt;"), "{page}");
}
