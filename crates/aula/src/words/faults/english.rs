//! Each fault in English.

use aula_console::quote;
use aula_judge::Fault;
use rpsls::words as moves;

use super::parts::{cause, given, place, topic};
use super::result;

pub(super) fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Crashed(crash) => format!("It crashes{}: {}", place(&crash.place), cause(crash)),
        Fault::Hangs(line) => {
            format!("It stops answering{}: it neither asks for input nor ends.", place(line))
        }
        Fault::NeverOffersToEnd => {
            "It asks for another number without first asking whether to go on.".into()
        }
        Fault::OptionAsksNothing { option } => format!("Option {option} asks for no number."),
        Fault::HintOnHit => "The hit gets a hint too, which is false.".into(),
        Fault::ReplaysDisagree => {
            "No number fits the hints of several games with the same seed.".into()
        }
        Fault::SameAttempts { allowed } => format!(
            "Every game allows {allowed} attempt(s), and that should change from game to game."
        ),
        Fault::RevealsAnother { secret } => {
            format!("After a loss it does not show {secret}, the number that wins this game.")
        }
        Fault::LockUnnamed => {
            "After the last failure, the word \"blocked\" or \"locked\" is missing.".into()
        }
        Fault::WrongResult(wrong) => result::wrong(wrong, true),
        Fault::Function(lapse) => crate::words::functions::lapse(lapse),
        Fault::SameReply { inputs, expected: [first, second], .. } => format!(
            "{}it should answer {}, and it says the same as in another case, where {} is due.",
            given(inputs),
            result::answer(first),
            result::answer(second)
        ),
        Fault::AsksOn => {
            "After these inputs it should give its result, and it asks for one more.".into()
        }
        Fault::Floods => "It prints without end.".into(),
        Fault::Forks => "It starts processes without end.".into(),
        Fault::NeverAsks => "It ends without asking for any input.".into(),
        Fault::EndsEarly => "It ends after the marked reply, and should go on.".into(),
        Fault::GoesOn => "It goes on after the marked reply, and should end.".into(),
        Fault::Accepts { input } => format!("It accepts {}, and should refuse it.", quote(input)),
        Fault::RefusalCosts { input } => {
            format!("After {} it should go on as if nothing had happened.", quote(input))
        }
        Fault::Omits(missing) => format!("It does not show {}.", topic(*missing)),
        Fault::AlwaysTheSame => "The draw is the same in every game.".into(),
        Fault::FalseHint { guess, secret } => {
            format!(
                "The hint for {guess} is false: the number was {secret}, at a distance of {}.",
                guess.abs_diff(*secret)
            )
        }
        Fault::SwappedHints => {
            "The hints are swapped: this is an end of the range, and the hint points beyond it."
                .into()
        }
        Fault::HintsDisagree => "No number fits all the hints of one game.".into(),
        Fault::SecretOutside { min, max } => {
            format!("In this game, the secret is not from {min} to {max}.")
        }
        Fault::SecretNeverIn { min, max, games } => {
            format!("In {games} games, the secret was never from {min} to {max}.")
        }
        Fault::AttemptsOutside { allowed, min, max } => {
            let allowed = allowed.map_or("It sets no limit on attempts".into(), |count| {
                format!("It allows {count} attempt(s)")
            });
            match max {
                None => format!("{allowed}, and there should be no limit."),
                Some(max) if max == min => format!("{allowed}, and should allow {max}."),
                Some(max) => format!("{allowed}, and should allow from {min} to {max}."),
            }
        }
        Fault::NotAsAnnounced { announced: None, allowed } => {
            format!("It allows {allowed} attempt(s), and does not announce them.")
        }
        Fault::NotAsAnnounced { announced: Some(announced), allowed } => {
            format!("It announces {announced} attempt(s), but allows {allowed}.")
        }
        Fault::WrongCount { attempt, .. } => {
            format!(
                "After a hit on attempt {attempt}, it should say how many were used: {attempt}."
            )
        }
        Fault::HitLoses { is_last: true } => {
            "A hit on the last attempt is taken for a loss.".into()
        }
        Fault::HitLoses { is_last: false } => "After a hit, it says that the game was lost.".into(),
        Fault::MissWins => "It congratulates though no guess was right.".into(),
        Fault::NotRevealed => "After a loss, it does not reveal the secret number.".into(),
        Fault::FalseTrend { guess, is_closer } => {
            format!(
                "For {guess} it should say \"{}\" than before.",
                if *is_closer { "closer" } else { "farther" }
            )
        }
        Fault::ZeroUnnoticed => "Dividing by zero should get a message, and no inf or NaN.".into(),
        Fault::ImpossibleFace { face } => format!("A die shows {face}."),
        Fault::MissingFace { player, face, rounds } => {
            format!("In {rounds} rounds, {player}'s die never showed {face}.")
        }
        Fault::DrawsRepeat => "The draw repeats itself: it is not made anew each time.".into(),
        Fault::WrongBalances { players: [a, b], rolls: [x, y], expected: [first, second] } => {
            format!("With {x} against {y}, {a} should be left with {first} and {b} with {second}.")
        }
        Fault::StaysShut { attempt, .. } => {
            format!("The right PIN, on attempt {attempt}, should simply be accepted.")
        }
        Fault::NoTryAgain => "A wrong PIN should get \"Try again\".".into(),
        Fault::WrongLock { failure, should_lock: true } => {
            format!("At failure {failure} it should block the PIN, and say so.")
        }
        Fault::WrongLock { failure, should_lock: false } => {
            format!("It ends at failure {failure}, with attempts still left.")
        }
        Fault::PinShows => "The PIN shows as it is typed.".into(),
        Fault::WrongPoint(round) => {
            format!(
                "{} against the computer's {} should get \"{}\".",
                moves::name(round.user),
                moves::name(round.computer),
                moves::point(round.point)
            )
        }
        Fault::NoRelation(relation) => format!("It should say \"{}\".", moves::relation(*relation)),
        Fault::MissingMove { element, rounds } => {
            format!("In {rounds} rounds, the computer never played {}.", moves::name(*element))
        }
        Fault::WrongScore { expected } => {
            format!("By the points that it announced, the score is {}.", moves::score(*expected))
        }
        Fault::WrongWinner(side) => {
            format!("At the end it should say that {} wins.", moves::side(*side))
        }
        Fault::WrongLevel { before: Some(before), expected, .. } => {
            format!("From {before} ml, the level should become {expected} ml.")
        }
        Fault::WrongLevel { before: None, expected, .. } => {
            format!("The level should be {expected} ml.")
        }
        Fault::WrongAmount { expected } => format!("It should say that it added {expected} ml."),
    }
}
