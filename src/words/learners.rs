//! A benchmark with simulated classes. It is a model, not a classroom study; docs/review.md has its figures.
//!
//! The learners do not forget by FSRS's own curve, which would flatter it. Each word has a half-life. An answer
//! lengthens it, the more so the nearer the word was to being forgotten, and seeing the correction lengthens it a little.

use chrono::{DateTime, TimeDelta};
use rand::{RngExt, SeedableRng};

use super::{Card, Deck, Random, Recall, Review, is_a_miss, priorities};

const CLASSES: u64 = 300;
const LESSON_DAYS: [f64; 5] = [0.0, 3.0, 7.0, 10.0, 14.0];
const TEST_DAY: f64 = 21.0;
const QUESTIONS: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Random,
    Shuffled,
    /// Missed cards come back, but there is no class.
    Returning,
    Scheduled,
}

#[derive(Clone, Copy)]
struct Trace {
    /// In days, after a first look.
    ease: f64,
    half_life: f64,
    seen: Option<f64>,
}

impl Trace {
    fn chance(self, day: f64) -> f64 {
        self.seen.map_or(0.0, |seen| 0.5_f64.powf((day - seen) / self.half_life))
    }

    fn ask(&mut self, day: f64, random: &mut Random) -> bool {
        let chance = self.chance(day);
        let is_right = random.random_bool(chance * 0.95);
        self.half_life =
            if is_right { self.half_life * (1.3 + 4.0 * (1.0 - chance)) } else { self.half_life + self.ease };
        self.seen = Some(day);
        is_right
    }
}

/// The share of the list that one class recalls a week after its last lesson.
fn recalled(method: Method, words: usize, is_taught: bool, seed: u64) -> f64 {
    let cards = vec![Card::default(); words];
    let mut random = Random::seed_from_u64(seed);
    let mut traces: Vec<Trace> = (0..words)
        .map(|_| Trace { ease: 2_f64.powf(random.random_range(-1.0..3.0)), half_life: 0.0, seen: None })
        .collect();
    for trace in traces.iter_mut().filter(|_| is_taught) {
        trace.half_life = 2.0 * trace.ease;
        trace.seen = Some(-1.0);
    }
    let mut recalls: Vec<Option<Recall>> = vec![None; words];
    for day in LESSON_DAYS {
        let now = (DateTime::UNIX_EPOCH + TimeDelta::days(day as i64)).date_naive();
        let mut deck = Deck::new(Random::seed_from_u64(random.random()));
        let mut review = Review::default();
        let mut marks = vec![[0, 0]; words];
        if method == Method::Scheduled {
            let (due, resting) = priorities(recalls.iter().cloned(), now);
            deck.stack(words, &due, &resting);
        }
        for question in 0..QUESTIONS {
            let missed =
                review.take_missed(Some(question % 4), |_| matches!(method, Method::Returning | Method::Scheduled));
            let card = if method == Method::Random {
                random.random_range(..words)
            } else {
                missed.or_else(|| deck.draw(&cards)).unwrap()
            };
            let is_right = traces[card].ask(day + question as f64 / 1440.0, &mut random);
            review.mark(card, question % 4, is_right);
            marks[card][usize::from(!is_right)] += 1;
        }
        for (recall, [right, wrong]) in recalls.iter_mut().zip(marks).filter(|(_, marks)| *marks != [0, 0]) {
            recall.get_or_insert_default().review(now, is_a_miss(right, wrong));
        }
    }
    traces.iter().map(|trace| trace.chance(TEST_DAY)).sum::<f64>() / words as f64
}

#[test]
fn recall_after_five_lessons() {
    println!("A model, not a classroom study. Percent recalled, with its standard error, over {CLASSES} classes.");
    println!("| words | random draws | a shuffled pile | Marelle, no class | Marelle, with a class |");
    for (is_taught, words) in
        [false, true].into_iter().flat_map(|is_taught| [12, 24, 40, 80].map(|words| (is_taught, words)))
    {
        let summary = |method| {
            let shares: Vec<f64> = (0..CLASSES).map(|seed| 100.0 * recalled(method, words, is_taught, seed)).collect();
            let mean = shares.iter().sum::<f64>() / CLASSES as f64;
            (mean, shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>().sqrt() / CLASSES as f64)
        };
        let row = [Method::Random, Method::Shuffled, Method::Returning, Method::Scheduled].map(summary);
        let cells = row.map(|(mean, error)| format!("{mean:.1} ± {error:.1}")).join(" | ");
        println!("| {words} {} | {cells} |", if is_taught { "taught" } else { "new" });
        assert!(![24, 40].contains(&words) || row[3].0 > row[0].0, "no better than random draws on {words} words");
    }
}
