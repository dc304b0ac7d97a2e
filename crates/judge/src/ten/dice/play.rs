//! Plays dice with a program, and reads each roll and balance after its player's name.

use crate::program::{Draws, Line};
use crate::prove::doubt::Doubt;
use crate::prove::fault::{Fault, Topic};
use crate::prove::finding::Outcome;
use crate::prove::id::Id;
use crate::talk::prompt;
use crate::talk::session::NAME;
use crate::ten::claim::{Trust, fail_with};
use crate::ten::examiner::Examiner;
use crate::ten::session::Session;
use crate::text;
use crate::text::numbers::{Printed, numbers};
use crate::text::vocabulary::everyday;

pub(super) const PLAYERS: [&str; 2] = [NAME, "Tobias"];

/// No die is mistaken for more than this, and no sum of money for less.
pub(super) const HIGHEST_ROLL: i64 = 20;

pub(super) struct Dice<'a> {
    pub(super) examiner: &'a Examiner<'a>,
    trust: Trust,
    pub(super) bet: i64,
    /// The money, if the statement fixes it.
    pub(super) fixed: Option<i64>,
    /// Which of the small numbers after each name is that player's roll.
    places: [usize; 2],
    /// The lines that come only with the first round, whose numbers are no rolls.
    introduction: String,
    /// Whether it takes only `S` and `N`, as its question may say.
    wants_capitals: bool,
}

/// The rounds of one run, each as the reply that showed it.
pub(super) struct Match {
    pub(super) money: i64,
    pub(super) rounds: Vec<(String, usize)>,
    pub(super) is_over: bool,
    pub(super) dialogue: Vec<Line>,
}

impl Match {
    /// Its dialogue up to the third round.
    pub(super) fn start(&self) -> &[Line] {
        &self.dialogue[..self.rounds.iter().take(3).next_back().map_or(0, |(_, end)| *end)]
    }
}

impl<'a> Dice<'a> {
    pub(super) fn new(examiner: &'a Examiner<'a>, bet: i64, fixed: Option<i64>) -> Dice<'a> {
        Dice {
            examiner,
            trust: Trust::Probing,
            bet,
            fixed,
            places: [0; 2],
            introduction: String::new(),
            wants_capitals: false,
        }
    }

    /// Plays a few games. A roll is the number after a name that varies, and is no running count.
    pub(super) fn learn(&mut self) -> Outcome<Vec<Match>> {
        let short = self.play(self.examiner.new_seed(), 3, 1)?;
        let mentions = |(reply, _): &(String, usize)| small_numbers(reply, 0).len();
        if short.is_over
            && short.dialogue.len() <= 7
            && short.rounds.iter().map(mentions).sum::<usize>() > 2
        {
            // It played several rounds without a question, so nothing could have stopped it.
            self.examiner.check(Id::End, || fail_with(Fault::GoesOn, &short.dialogue));
            return fail_with(Doubt::OtherInputs, &short.dialogue);
        }
        let mut longer = self.play(self.examiner.new_seed(), 100, 6)?;
        if longer.rounds.len() == 1 {
            self.wants_capitals = true;
            longer = self.play(self.examiner.new_seed(), 100, 6)?;
            self.wants_capitals = longer.rounds.len() > 1;
        }
        if let [(first, _), later @ ..] = &longer.rounds[..] {
            let later: Vec<&str> = later.iter().map(|round| round.0.as_str()).collect();
            let usual =
                |line: &&str| later.iter().any(|reply| text::new_lines(line, &[reply]).is_empty());
            let introduction = text::lines(first).take_while(|line| !usual(line));
            self.introduction = introduction.collect::<Vec<_>>().join("\n");
            if !has_round(&text::new_lines(first, &[&self.introduction])) {
                self.introduction.clear();
            }
        }
        let mut matches = Vec::new();
        while matches.len() < 3
            || matches.iter().map(|game: &Match| game.rounds.len()).sum::<usize>() < 30
                && matches.len() < 30
        {
            matches.push(self.play(self.examiner.new_seed(), 100, 14)?);
        }
        for player in 0..2 {
            let column = |game: &Match, place: usize| -> Option<Vec<i64>> {
                game.rounds
                    .iter()
                    .map(|(reply, _)| small_numbers(reply, player).get(place).copied())
                    .collect()
            };
            let is_roll = |&place: &usize| {
                let Some(columns) =
                    matches.iter().map(|game| column(game, place)).collect::<Option<Vec<_>>>()
                else {
                    return false;
                };
                let is_count = |values: &Vec<i64>| {
                    values.first().is_some_and(|&first| first <= 2)
                        && values.windows(2).all(|pair| (0..=1).contains(&(pair[1] - pair[0])))
                };
                !columns.iter().all(is_count) && columns.iter().any(|rolls| !rolls.is_empty())
            };
            // A number that never changes is a countdown, unless there is no other.
            let varies = |&place: &usize| {
                let all: Vec<i64> =
                    matches.iter().filter_map(|game| column(game, place)).flatten().collect();
                all.iter().any(|roll| *roll != all[0])
            };
            let Some(place) = (0..6).filter(is_roll).find(varies).or((0..6).find(is_roll)) else {
                return fail_with(Doubt::Unreadable(Topic::Rolls), &short.dialogue);
            };
            self.places[player] = place;
        }
        self.trust = Trust::Established;
        Ok(matches)
    }

    pub(super) fn seated(&self, draws: Draws) -> Outcome<Session<'a>> {
        let mut session = self.examiner.start_with(draws, self.trust)?;
        for name in PLAYERS {
            session.say(name)?;
        }
        Ok(session)
    }

    /// A run in which each player has so many bets, unless the money is fixed.
    pub(super) fn funded(&self, draws: Draws, bets: i64) -> Outcome<(Session<'a>, i64)> {
        let mut session = self.seated(draws)?;
        let money = self.fixed.unwrap_or(self.bet.saturating_mul(bets));
        if self.fixed.is_none() {
            session.say(money)?;
        }
        // It may ask before the first round.
        if !has_round(&session.reply) && prompt::yes_and_no(&session.reply).is_some() {
            session.say(self.answers(&session).0)?;
        }
        Ok((session, money))
    }

    pub(super) fn play(&self, draws: Draws, bets: i64, max_rounds: usize) -> Outcome<Match> {
        let (mut session, money) = self.funded(draws, bets)?;
        let (question, mut rounds) = (session.reply.clone(), Vec::new());
        while has_round(&session.reply) {
            let round = text::new_lines(&session.reply, &[&self.introduction]);
            rounds.push((round, session.dialogue().len()));
            let is_same_game = session.is_at(&question) && session.waits();
            if rounds.len() == max_rounds || !is_same_game && !self.asks_to_go_on(&session) {
                break;
            }
            session.say(self.answers(&session).0)?;
        }
        let is_over = !session.waits() || rounds.len() < max_rounds;
        Ok(Match { money, rounds, is_over, dialogue: session.dialogue().to_vec() })
    }

    /// A question that names a player changes from round to round. One about a new game is another.
    fn asks_to_go_on(&self, session: &Session) -> bool {
        session.waits()
            && prompt::yes_and_no(&session.reply).is_some()
            && !prompt::asks_about(&session.reply, everyday::NEW_GAME)
    }

    /// How to say yes and no.
    pub(super) fn answers(&self, session: &Session) -> (String, String) {
        let (yes, no) = prompt::yes_and_no(&session.reply).unwrap_or(("s", "n"));
        if self.wants_capitals {
            (yes.to_uppercase(), no.to_uppercase())
        } else {
            (yes.into(), no.into())
        }
    }

    pub(super) fn rolls(&self, reply: &str) -> Option<[i64; 2]> {
        let [first, second] = [0, 1].map(|player| small_numbers(reply, player));
        let pairs =
            first.into_iter().skip(self.places[0]).zip(second.into_iter().skip(self.places[1]));
        let pairs: Vec<[i64; 2]> = pairs.map(Into::into).collect();
        // A tie may be rolled again at once, with the same words.
        let roll_line = text::lines(reply).find(|line| !small_numbers(line, 0).is_empty());
        let is_roll = |line: &&str| {
            Some(text::shape(line)) == roll_line.map(text::shape)
                && !small_numbers(line, 0).is_empty()
        };
        let mut throws = pairs.iter().take(text::lines(reply).filter(is_roll).count());
        throws.find(|[a, b]| a != b).filter(|_| self.places == [0, 0]).or(pairs.first()).copied()
    }

    pub(super) fn all_rolls(&self, game: &Match) -> Vec<[i64; 2]> {
        game.rounds.iter().filter_map(|(reply, _)| self.rolls(reply)).collect()
    }
}

/// The word before each player's balance, which is the last large number of a first round.
pub(super) fn balance_words(game: &Match) -> Option<[String; 2]> {
    let word = |player| {
        let numbers = after_name(&game.rounds.first()?.0, player);
        let is_balance = |number: &&Printed| number.whole().is_some_and(|sum| sum > game.money / 4);
        Some(text::words(numbers.iter().rfind(is_balance)?.before).next_back()?.to_string())
    };
    Some([word(0)?, word(1)?])
}

pub(super) fn balances(reply: &str, words: &[String; 2]) -> Option<[i64; 2]> {
    let balance = |player: usize| {
        let follows =
            |number: &&Printed| text::words(number.before).next_back() == Some(&words[player]);
        after_name(reply, player).iter().rfind(follows)?.whole()
    };
    Some([balance(0)?, balance(1)?])
}

fn has_round(reply: &str) -> bool {
    (0..2).all(|player| !small_numbers(reply, player).is_empty())
}

/// The numbers between each mention of a player and the next mention of either.
pub(super) fn after_name(reply: &str, player: usize) -> Vec<Printed<'_>> {
    let names = PLAYERS.map(str::to_lowercase);
    let owner = |number: &Printed| {
        let last_mention = |name: &String| number.before.rfind(name.as_str());
        (0..2)
            .filter(|&player| last_mention(&names[player]).is_some())
            .max_by_key(|&player| last_mention(&names[player]))
    };
    numbers(reply).into_iter().filter(|number| owner(number) == Some(player)).collect()
}

fn small_numbers(reply: &str, player: usize) -> Vec<i64> {
    let is_label = |number: &Printed| {
        number.before.trim_end().ends_with('$')
            || text::words(number.before)
                .next_back()
                .is_some_and(|word| text::is_among(word, everyday::NUMBERED))
                && number.before.trim_end_matches([' ', '#']).ends_with(char::is_alphabetic)
    };
    let numbers = after_name(reply, player).into_iter().filter(|number| !is_label(number));
    numbers
        .filter_map(|number| number.whole())
        .filter(|roll| (0..=HIGHEST_ROLL).contains(roll))
        .collect()
}
