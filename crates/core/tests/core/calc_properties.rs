use aula_core::calc::{CalcError, Calculator, Dialogue, Format, Order};
use aula_core::random::Rng;
use aula_core::steps::Steps;
use num_bigint::BigInt;
use num_rational::BigRational;

use crate::calc_examples::calculate;
use crate::{pick, random_digits, random_whole};

/// A random expression with only the parentheses that it needs. The value is `None` where it
/// divides by zero.
struct Tree {
    text: String,
    strength: u8,
    value: Option<BigRational>,
}

impl Tree {
    fn random(rng: &mut Rng, depth: u32) -> Tree {
        if depth == 0 {
            let (whole, places) = (random_whole(rng), pick(rng, &[0, 0, 0, 1, 7]));
            let text = if places == 0 { format!("{whole}") } else { format!("{whole}e-{places}") };
            let value = BigRational::new(whole, BigInt::from(10).pow(places));
            return Tree { text, strength: 3, value: Some(value) };
        }
        let (left_depth, right_depth) = (depth - 1, rng.between(0, i64::from(depth) - 1) as u32);
        let (left, right) = (Tree::random(rng, left_depth), Tree::random(rng, right_depth));
        let is_zero = |value: &BigRational| *value.numer() == BigInt::ZERO;
        let (symbol, strength) =
            pick(rng, &[("+", 1), ("-", 1), ("*", 2), ("/", 2), ("%", 2), ("^", 4)]);
        if symbol == "^" {
            let times = rng.between(-2, 3) as i32;
            let text = format!("{} ^ {times}", left.as_operand(5));
            let value = left.value.filter(|base| times >= 0 || !is_zero(base));
            return Tree { text, strength, value: value.map(|base| base.pow(times)) };
        }
        let text =
            format!("{} {symbol} {}", left.as_operand(strength), right.as_operand(strength + 1));
        let value = left.value.zip(right.value).and_then(|(a, b)| match symbol {
            "+" => Some(a + b),
            "-" => Some(a - b),
            "*" => Some(a * b),
            _ if is_zero(&b) => None,
            "/" => Some(a / b),
            _ => Some(a % b),
        });
        Tree { text, strength, value }
    }

    fn as_operand(&self, strength: u8) -> String {
        if self.strength < strength { format!("({})", self.text) } else { self.text.clone() }
    }
}

fn trees(seed: u64, count: usize) -> impl Iterator<Item = Tree> {
    let mut rng = Rng::new(seed);
    (0..count).map(move |index| Tree::random(&mut rng, 1 + index as u32 % 3))
}

fn fraction(text: &str) -> Result<String, CalcError> {
    calculate(text, Order::Usual, Format::Fraction).map_err(|refusal| refusal.cause)
}

#[test]
fn results_agree_with_an_independent_library() {
    for Tree { text, value, .. } in trees(1, 4000) {
        let expected = value.map(|value| value.to_string()).ok_or(CalcError::DivisionByZero);
        assert_eq!(fraction(&text), expected, "{text}");
    }
}

#[test]
fn long_products_and_quotients_agree_too() {
    let mut rng = Rng::new(2);
    // The lengths reach each of dashu's methods of multiplying.
    for count in [400, 1500, 6000, 25_000, 90_000] {
        let [a, b] = [count, count * 2 / 3].map(|count| random_digits(&mut rng, count, 10));
        let (x, y): (BigInt, BigInt) = (a.parse().unwrap(), b.parse().unwrap());
        assert_eq!(fraction(&format!("{a} * {b}")), Ok((&x * &y).to_string()));
        assert_eq!(fraction(&format!("{a}^2 mod {b}")), Ok((&x * &x % &y).to_string()));
        assert_eq!(fraction(&format!("{a} * {b} / {b}")), Ok(x.to_string()));
    }
}

#[test]
fn printed_answers_parse_back() {
    for Tree { text, value, .. } in trees(3, 1000) {
        let Some(value) = value else { continue };
        assert_eq!(fraction(&value.to_string()), Ok(value.to_string()));

        let read_back = |format| -> BigRational {
            fraction(&calculate(&text, Order::Usual, format).unwrap()).unwrap().parse().unwrap()
        };
        let scale = BigRational::from(BigInt::from(10_000));
        assert_eq!(read_back(Format::Places(4)), (&value * &scale).round() / scale, "{text}");
        // Twenty places after the leading zeros leave an error below one part in 10¹⁹.
        let error = (read_back(Format::Decimal) - &value) * BigInt::from(10).pow(19);
        assert!(&error * &error <= &value * &value, "{text}");
    }
}

#[test]
fn the_desk_check_ends_on_the_result() {
    for Tree { text, .. } in trees(4, 1000) {
        let mut steps = Steps::new(true);
        if Calculator::new(Order::Usual).calculate(&text, &mut steps).is_ok() {
            let last = &steps.kept().last().unwrap().result;
            match last.strip_prefix("≈ ") {
                None => assert_eq!(fraction(last), fraction(&text), "{text}"),
                Some(leading) => {
                    let [shown, exact] = [leading, &text].map(|number| fraction(number).unwrap());
                    let error = shown.parse::<BigRational>().unwrap()
                        / exact.parse::<BigRational>().unwrap()
                        - BigInt::from(1);
                    // Half a unit in the twelfth digit.
                    assert!(
                        error.pow(2) <= BigRational::new(5.into(), 10_i64.pow(12).into()).pow(2),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_token_on_each_line_gives_the_same_answer() {
    for Tree { text, value, .. } in trees(5, 500) {
        let Some(value) = value else { continue };
        let (mut dialogue, mut steps) = (Dialogue::new(Order::Usual), Steps::new(false));
        // A line that ends on a zero divisor is refused at once, even if `^ 0` was to follow.
        let mut lines = text.replace(" ^ ", "^");
        lines.push_str(" =");
        let answers = lines.split(' ').map(|line| dialogue.enter(line, &mut steps).unwrap());
        let mut result = String::new();
        answers.flatten().for_each(|answer| answer.write(Format::Fraction, &mut result));
        assert_eq!(result, value.to_string(), "{text}");
    }
}
