use aula_core::calc::CalcError::{self, *};
use aula_core::calc::{Calculator, Format, Order, Refusal};
use aula_core::steps::Steps;

pub(crate) fn calculate(text: &str, order: Order, format: Format) -> Result<String, Refusal> {
    let mut result = String::new();
    Calculator::new(order).calculate(text, &mut Steps::new(false))?.write(format, &mut result);
    Ok(result)
}

fn usual(text: &str) -> Result<String, CalcError> {
    calculate(text, Order::Usual, Format::Decimal).map_err(|refusal| refusal.cause)
}

/// Checks lines of the form `expression → result`.
pub(crate) fn assert_results(order: Order, format: Format, lines: &str) {
    for (text, expected) in lines.lines().map(|line| line.trim().split_once(" → ").unwrap()) {
        assert_eq!(calculate(text, order, format).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn operators_and_their_order() {
    let lines = "0.1+0.2 → 0.3
        10 - 4 - 3 = → 3
        12 ÷ 4 × 3 − 1 → 8
        2x3·4:8 → 3
        0 x 10 → 0
        -3^2 → -9
        2**3**2 → 512
        2^-2^2*32 → 2
        0^0 → 1
        (-1)^(10^30+1) → -1
        -+-7 → 7
        -7 MOD 4 → -3
        7 % -4 → 3
        7% 4 → 3
        7.5%(2) → 1.5
        -9223372036854775808 / -1 → 9223372036854775808
        (-9223372036854775807-1) % -1 → 0";
    assert_results(Order::Usual, Format::Decimal, lines);
    assert_results(Order::Chain, Format::Decimal, "1+2*5 → 15\n2^3^2 → 64\n-3^2 → 9\n1+(2*5) → 11");
}

#[test]
fn numbers_as_people_type_them() {
    let lines = ".5 + 1.5E+3 → 1500.5
        25e-2 → 0.25
        1.500E3 → 1500
        0e99999999999999999999 → 0
        1,234.50 + 1 → 1235.5
        1.234.567 / 2 → 617283,5
        1.500 + 2,5 → 1502,5
        1,500 + 2.5 → 1502.5
        1.500 + 2.25 → 3.75
        1,250 * 2 → 2,5
        1.500 + 2,500 + 0,25 → 1502,75
        1\u{a0}000,5 + 1\u{202f}000 → 2000,5";
    assert_results(Order::Usual, Format::Decimal, lines);
}

#[test]
fn rounding_and_fractions() {
    let lines = "1/2^30 → 0.000000000931322574615478515625
        -20/3 → -6.66666666666666666667
        1/3000 → 0.00033333333333333333333
        1/11 → 0.090909090909090909091
        1 + 1/3000 → 1.00033333333333333333";
    assert_results(Order::Usual, Format::Decimal, lines);
    let lines = "-0.125 → -0.13\n0.9951 → 1.00\n-0.001 → 0.00\n5 → 5.00\n2,5/3 → 0,83";
    assert_results(Order::Usual, Format::Places(2), lines);
    assert_results(Order::Usual, Format::Places(0), "2.5 → 3\n-2.5 → -3\n0.4 → 0");
    assert_results(Order::Usual, Format::Fraction, "14/-12 → -7/6\n0,5 → 1/2\n6/2 → 3\n0/4 → 0");
}

#[test]
fn a_refusal_points_at_its_place() {
    for (text, cause, at_fault) in [
        (" = ", Empty, ""),
        ("2 + dos", Unknown, "dos"),
        ("2 × √4", Unknown, "√"),
        ("1 + 4.5.6", BadNumber, "4.5.6"),
        ("5.", BadNumber, "5."),
        ("0x10", OtherBase, "0x10"),
        ("1,5 + 2.5", MixedMarks, "2.5"),
        ("1.500 + 2,500", MixedMarks, "2,500"),
        ("80 + 25% - 3", Percentage, "%"),
        ("5 100", MissingOperator, "100"),
        ("2(3+4)", MissingOperator, "("),
        ("1 + * 2", MissingNumber, "*"),
        ("()", MissingNumber, ")"),
        ("1 +", MissingNumber, ""),
        ("(1 + (2)", Unclosed, "("),
        ("1)", Unopened, ")"),
        ("1 = 1", EarlyEquals, "="),
        ("1/(2-2)+3", DivisionByZero, "(2-2)"),
        ("1%0", DivisionByZero, "0"),
        ("0^-1", DivisionByZero, "-1"),
        ("4^0.5", FractionalExponent, "0.5"),
    ] {
        let refusal = calculate(text, Order::Usual, Format::Decimal).unwrap_err();
        assert_eq!((refusal.cause, &text[refusal.place]), (cause, at_fault), "{text}");
    }
}

#[test]
fn each_limit_admits_its_last_value_and_refuses_the_next() {
    let nested = |depth| format!("{}7{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!(usual(&nested(200)).unwrap(), "7");
    assert_eq!(usual(&nested(201)), Err(TooDeep));
    assert_eq!(usual(&("1^".repeat(201) + "1")), Err(TooDeep));

    assert_eq!(usual("(9e999999 + (1e999999 - 1)) mod 10").unwrap(), "9");
    assert_eq!(usual("3 * 10^999999 / (2 * 10^999998)").unwrap(), "15");
    for text in ["9e999999 + 1e999999", "1e1000000", "9^9^9", "2^2^2^2^2^2", "1e99999999999"] {
        assert_eq!(usual(text), Err(WholeTooLarge), "{text}");
    }
    assert_eq!(usual("1e-99999 * 1e99999").unwrap(), "1");
    for text in ["1e-100000", "1e100000 / 3", "2^-9999999", "1.5^9^9", "1e-99999999999"] {
        assert_eq!(usual(text), Err(FractionTooLarge), "{text}");
    }
    assert_eq!(usual("7^1180000 / 3^2090000"), Err(TooMuchWork));
}

#[test]
fn long_flat_input_is_ordinary() {
    assert_eq!(usual(&("3+".repeat(500_000) + "0")).unwrap(), "1500000");
    assert_eq!(usual(&("-".repeat(500_001) + "1")).unwrap(), "-1");
}
