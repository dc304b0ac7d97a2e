//! Finds, among a student's functions, the one that a statement demands.

use super::call::Call;
use super::calls::{Calls, Miss};
use super::plan::candidates;
use super::reply::Caller;
use crate::program::{Draws, Next, Patience, Program};
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Lapse};
use crate::prove::finding::{Finding, Problem};
use crate::prove::proof;
use crate::spec::function::{Function, Hindrance, Signature, tight};
use crate::spec::key::Key;
use crate::talk::clean::Clean;

/// What is known of a student's source before its functions are called.
pub struct Source<'a> {
    /// The functions that were recognised in it.
    pub signatures: &'a [Signature],
    /// Its code, without comments or quoted texts.
    pub code: &'a str,
    /// The numbers in it.
    pub numbers: &'a [f64],
    /// Whether its main program passes.
    pub program_passes: bool,
}

/// Whether a calling program that has no calls gets as far as asking for one.
pub fn loads(program: &dyn Program) -> Option<Finding> {
    let next = program.start(Draws::Seed(0)).reply_to(None, Patience::Full).next;
    let problem = match &next {
        Next::Waits => return None,
        Next::Crashed(crash) => {
            let prove = |clean, fault: &Fault| proof::of_a_breakdown(clean, fault, true);
            Problem::of(Fault::Crashed(crash.clone()), Clean::until_it_broke(&[], &next), prove)
        }
        _ => Doubt::CannotFollow.into(),
    };
    Some(Finding::new(problem, &[]))
}

/// Why no function of the source is the one that is demanded, by any model, if none is.
/// There is no `caller` where it could not be built.
pub fn examine(
    caller: Option<&Caller>,
    keys: &[Key],
    function: &Function,
    source: &Source,
) -> Option<Finding> {
    let by_model = keys.iter().map(|key| {
        by_one_model(caller, key, function, source).or_else(|| {
            let further = key.further_cases(source.numbers);
            let cases = [&key.cases[..], &further].concat();
            (!further.is_empty())
                .then(|| by_one_model(caller, &Key { cases, ..key.clone() }, function, source))?
        })
    });
    by_model.collect::<Option<Vec<Finding>>>()?.into_iter().min_by_key(Finding::is_fault)
}

fn by_one_model(
    caller: Option<&Caller>,
    key: &Key,
    function: &Function,
    source: &Source,
) -> Option<Finding> {
    let of_each = |signature| of_a_function(caller, key, function, signature, source).err();
    let misses: Vec<Miss> = candidates(key, function, source.signatures)
        .into_iter()
        .map(of_each)
        .collect::<Option<_>>()?;
    // Any of them may be the one that is meant, so a proof must hold for all.
    let best =
        misses.into_iter().rev().max_by_key(|(right, finding)| (!finding.is_fault(), *right));
    Some(best.map_or_else(|| missing(key, function, source), |(_, finding)| finding))
}

/// Tries each way to call one of the student's functions.
fn of_a_function(
    caller: Option<&Caller>,
    key: &Key,
    function: &Function,
    signature: &Signature,
    source: &Source,
) -> Result<(), Miss> {
    let hindered =
        |hindrance| Finding::new(Doubt::Function(signature.name.clone(), hindrance), &[]);
    let caller = caller.ok_or_else(|| (0, hindered(Hindrance::OurCall)))?;
    let is_its_own =
        |(_, call): &(usize, &Call)| call.id == function.id && call.signature == *signature;
    let mut misses = Vec::new();
    for (nth, call) in caller.calls.iter().enumerate().filter(is_its_own) {
        match Calls::new(caller, nth, key, function, source.program_passes).judge() {
            Ok(()) if call.is_guess => misses.push((usize::MAX, hindered(Hindrance::OtherOrder))),
            Ok(()) => return Ok(()),
            Err(_) if call.is_guess => {}
            Err(miss) => misses.push(miss),
        }
    }
    // The call that went furthest is the one that the student meant.
    let best = misses.into_iter().rev().max_by_key(|(right, finding)| (*right, finding.is_fault()));
    Err(best.unwrap_or_else(|| {
        (0, hindered(signature.hindrance.clone().unwrap_or(Hindrance::OtherParameters)))
    }))
}

fn missing(key: &Key, function: &Function, source: &Source) -> Finding {
    let mut names = source.code.split(|c: char| !c.is_alphanumeric() && c != '_');
    let has_its_name = function
        .name
        .as_deref()
        .map(tight)
        .is_some_and(|name| names.any(|word| tight(word) == name));
    let is_spare =
        |signature: &&Signature| key.spec.functions.iter().all(|other| !other.is_named(signature));
    let fault = Fault::Function(Lapse::Missing { name: function.name.clone() });
    let proof = proof::of_a_missing_function(
        &fault,
        has_its_name,
        source.signatures.iter().filter(is_spare).count(),
    );
    Finding::new(
        proof.map_or(Problem::Question(Doubt::Unproven, Some(fault)), Problem::Proven),
        &[],
    )
}
