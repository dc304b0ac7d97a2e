use aula_core::baseconv::{self, BaseError, Format, Step};
use aula_core::random::Rng;
use aula_core::steps::Steps;
use num_bigint::BigInt;
use num_rational::BigRational;

use crate::baseconv_examples::{base, convert};
use crate::{random_digits, random_whole};

fn two_bases(rng: &mut Rng) -> [u32; 2] {
    [(); 2].map(|()| rng.between(2, 36) as u32)
}

#[test]
fn whole_numbers_agree_with_an_independent_library() {
    let mut rng = Rng::new(1);
    let long = [300, 3000, 30_000].map(|count| random_digits(&mut rng, count, 10).parse().unwrap());
    let numbers: Vec<BigInt> = (0..5000).map(|_| random_whole(&mut rng)).chain(long).collect();
    for number in numbers {
        let [from, to] = two_bases(&mut rng);
        let result = convert(&number.to_str_radix(from), from, to, Format::Places(64));
        assert_eq!(result, Ok(number.to_str_radix(to).to_uppercase()), "{number}");
    }
}

/// The value of `whole.lead(period)`.
fn value(text: &str, radix: u32) -> BigRational {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let (lead, period) = fraction.trim_end_matches(')').split_once('(').unwrap_or((fraction, ""));
    let number = |digits: String| BigInt::parse_bytes(digits.as_bytes(), radix).unwrap();
    let power = |places: usize| BigInt::from(radix).pow(places as u32);
    let (short, long) =
        (number(format!("{whole}{lead}")), number(format!("{whole}{lead}{period}")));
    if period.is_empty() {
        return BigRational::new(short, power(lead.len()));
    }
    BigRational::new(long - short, power(lead.len() + period.len()) - power(lead.len()))
}

#[test]
fn fractions_keep_their_value_and_parse_back() {
    let mut rng = Rng::new(2);
    for round in 0..600 {
        let [from, to] = two_bases(&mut rng);
        let [whole, lead, period] = [2, 1, 1].map(|count| random_digits(&mut rng, count, from));
        let text = format!("{whole}.{lead}") + &format!("({period})")[..round % 2 * 3];
        let there = convert(&text, from, to, Format::Places(2000)).unwrap();
        assert_eq!(value(&there, to), value(&text, from), "{text} from {from} to {to}");

        let back = convert(&there, to, from, Format::Places(64)).unwrap();
        assert_eq!(Ok(back), convert(&text, from, from, Format::Places(64)), "{text}");
    }
}

#[test]
fn patterns_agree_with_the_machine() {
    let mut rng = Rng::new(3);
    for _ in 0..2000 {
        let number = random_whole(&mut rng);
        let pattern = convert(&number.to_string(), 10, 2, Format::Bits(64));
        match i64::try_from(&number).or(u64::try_from(&number).map(|unsigned| unsigned as i64)) {
            Ok(signed) => {
                assert_eq!(pattern, Ok(format!("{signed:064b}")));
                let back = convert(&pattern.unwrap(), 2, 10, Format::Bits(64));
                assert_eq!(back, Ok(signed.to_string()));
            }
            Err(_) => assert_eq!(pattern, Err(BaseError::Overflow(64))),
        }
    }
}

fn explain(text: &str, from: u32, to: u32) -> (String, Steps<Step>) {
    let (mut digits, mut steps) = (String::new(), Steps::new(true));
    let number = baseconv::read(text, Some(base(from)), &mut steps).unwrap();
    number.write(base(to), Format::Places(64), &mut digits, &mut steps).unwrap();
    assert_eq!(Ok(&digits), convert(text, from, to, Format::Places(64)).as_ref());
    (digits, steps)
}

#[test]
fn the_desk_check_spells_the_result() {
    let mut rng = Rng::new(4);
    for count in (1..=35).cycle().take(300) {
        let other = crate::pick(&mut rng, &[2, 3, 8, 16, 36]);
        let (digits, steps) = explain(&random_digits(&mut rng, count, other), other, 10);
        assert!(matches!(steps.kept(), [.., Step::Place { sum, .. }] if *sum == digits));

        let (digits, steps) = explain(&format!("{digits}.37"), 10, other);
        let mut spelled = String::from(".");
        for step in steps.kept() {
            match step {
                Step::Division { digit, .. } => spelled.insert(0, *digit),
                Step::Multiplication { digit, .. } => spelled.push(*digit),
                other => panic!("{other:?}"),
            }
        }
        assert_eq!(spelled, digits.replace(['(', ')', '…'], ""));
    }
}

#[test]
fn a_long_desk_check_counts_the_rows_it_leaves_out() {
    let text = format!("1{}", random_digits(&mut Rng::new(5), 1499, 2));
    for (to, left_out) in [(10, 500), (2, 2000)] {
        let (_, steps) = explain(&text, 2, to);
        assert_eq!((steps.kept().len(), steps.left_out()), (1000, left_out));
    }
}
