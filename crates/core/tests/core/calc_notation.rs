use aula_core::calc::{CalcError, Calculator, Cause, Format, Note, Order, notes};
use aula_core::marks::Mark;
use aula_core::steps::Steps;

use crate::calc_examples::assert_results;

fn work_out(text: &str, mark: Option<Mark>) -> Result<String, Cause> {
    let mut calculator = Calculator::new(Order::Usual).with_mark(mark);
    let answer = calculator.work_out(text, &mut Steps::new(false)).map_err(|error| error.cause)?;
    let mut result = String::new();
    answer.write(Format::Decimal, &mut result);
    Ok(result)
}

#[test]
fn a_fraction_is_divided_by_where_the_writing_shows_one() {
    let either_order = "2/3 ÷ 4/9 → 3/2
        2/3÷4/9:1/2 → 3
        6 : -2/3 → -9
        6 : 1/2^2 → 24
        6 : 1/2² → 24
        6 : 1/2/3 → 4
        1,5 ÷ 0,5/2 → 6
        6 : 1/2 * 2 → 24
        6:1/2 → 3
        6 : 1 / 2 → 3
        6 / 1/2 → 3
        6 : 1/(2) → 3";
    assert_results(Order::Usual, Format::Fraction, either_order);
    assert_results(Order::Chain, Format::Fraction, either_order);
}

#[test]
fn brackets_superscripts_money_and_remainders() {
    let lines = "2*{1+[8-(2+1)]} → 12
        -3² + 2⁻² → -8.75
        (1+1)¹⁰ → 1024
        2^3² → 512
        2²^3 → 64
        2.500 € - 300€ → 2200
        $-1.500 + $ 1.200,5 → -299,5
        ₡1,500 * 2 → 3000
        $0.125 * 8 → 1
        17%[5] → 2
        17 % +5 → 2
        7%.5 → 0";
    assert_results(Order::Usual, Format::Decimal, lines);
    assert_results(Order::Chain, Format::Decimal, "2+3² → 25");
    for text in ["17 % - 5", "17%-5", "(17)%-5", "17 %", "50% * 8", "50 % de 8", "(5%)"] {
        assert_eq!(work_out(text, None), Err(CalcError::Percentage.into()), "{text}");
    }
    for text in ["2⁻", "2⁻⁻¹", "²", "$", "$$5", "5 $ 3"] {
        assert!(work_out(text, None).is_err(), "{text}");
    }
    assert_eq!(work_out("{1+2]", None), Err(Cause::Mismatched { opened: '{' }));
    assert_eq!(work_out(&"([{".repeat(67), None), Err(CalcError::TooDeep.into()));
}

#[test]
fn a_given_mark_settles_input_and_results() {
    let (comma, point) = (Some(Mark::Comma), Some(Mark::Point));
    assert_eq!(work_out("2.500/1000", comma).as_deref(), Ok("2,5"));
    assert_eq!(work_out("2,500 + $1.500", point).as_deref(), Ok("2501.5"));
    for text in ["2.5", "1,234,567", "1.500E3", "0.125"] {
        assert_eq!(work_out(text, comma), Err(Cause::WrongMark(Mark::Comma)), "{text}");
    }
}

#[test]
fn doubtful_writing_gets_a_note_and_plain_writing_none() {
    for text in ["12:6/2", "12÷ 6/2"] {
        assert_eq!(notes(text), [Note::DividedTwice], "{text}");
    }
    for text in ["10:00 - 8:00", "1:30:00+0:45:10", "9:15 h - 8:40 h =", "(9:15 − 8:40)"] {
        assert_eq!(notes(text), [Note::ClockTimes], "{text}");
    }
    assert_eq!(notes("15% 200"), [Note::Remainder]);
    for text in ["24:12", "24:12 + 3", "8:2 + 9:3", "9 : 1/3", "15 % 4", "15%4", "15% - 4", "2·3"]
    {
        assert_eq!(notes(text), [], "{text}");
    }
}

#[test]
fn a_plain_intent_is_mended_and_no_other() {
    let mended = |text| Calculator::new(Order::Usual).mended(text);
    for (text, expected) in [
        ("1 250 000 - 3 000", "1250000 - 3000"),
        ("2(3+4)(1+1)", "2*(3+4)*(1+1)"),
        ("3¹2 + 1", "3^12 + 1"),
        ("2 1/2 * 4", "(2 + 1/2) * 4"),
        ("[1+2)*3", "[1+2]*3"),
        ("1,5 + 2.5", "1,5 + 2,5"),
        ("7 + 5 = 12", "7 + 5"),
        ("200 - 15%", "200 * (1 - 15/100)"),
        ("15 % de 200", "15/100 * 200"),
        ("200 * 15%", "200 * 15/100"),
        ("½ más 1", "(1/2) + 1"),
    ] {
        assert_eq!(mended(text).as_deref(), Some(expected), "{text}");
    }
    for text in ["3 4", "1 +", "1/0", "(1 + 2", "hola", "2 + 2", "1 = 2 + 3 * 4"] {
        assert_eq!(mended(text), None, "{text}");
    }
}

#[test]
fn a_long_value_shows_its_leading_digits() {
    for (text, shown) in [
        ("2^100", "≈ 1.26765060023E+30"),
        ("1,05^40", "≈ 7,03998871212"),
        ("0-1/7^20", "≈ -1.25325428942E-17"),
        ("10^999999-1", "≈ 1.00000000000E+999999"),
        ("2^64", "18446744073709551616"),
    ] {
        let mut steps = Steps::new(true);
        Calculator::new(Order::Usual).work_out(text, &mut steps).unwrap();
        assert_eq!(steps.kept().last().unwrap().result, shown);
    }
}
