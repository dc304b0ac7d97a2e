//! Tests of core through its public items: examples, and seeded properties checked against
//! num-bigint and num-rational, which share no code with dashu.

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod baseconv_examples;
mod baseconv_notation;
mod baseconv_properties;
mod calc_examples;
mod calc_notation;
mod calc_properties;
mod noise;
mod released;

use aula_core::random::Rng;
use num_bigint::BigInt;

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.between(0, items.len() as i64 - 1) as usize]
}

fn random_digits(rng: &mut Rng, count: i64, radix: u32) -> String {
    let mut digit = || char::from_digit(rng.between(0, i64::from(radix) - 1) as u32, radix);
    (0..count).map(|_| digit().unwrap()).collect()
}

/// A number that is small, or long, or right at an edge of the machine's integers.
fn random_whole(rng: &mut Rng) -> BigInt {
    let size = match rng.between(0, 3) {
        0 => BigInt::from(rng.between(0, 12)),
        1 => {
            let count = rng.between(1, 80);
            random_digits(rng, count, 10).parse().unwrap()
        }
        _ => (BigInt::from(1) << pick(rng, &[31, 32, 63, 64, 127, 128])) + rng.between(-2, 2),
    };
    size * pick(rng, &[-1, 1])
}
