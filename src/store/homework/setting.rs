//! Setting a homework for a class: its words, and its lines in the ledger.

use chrono::NaiveDate;

use crate::content::LoadedGame;
use crate::content::web::Goal;
use crate::engine::MatchSettings;
use crate::people::Id;
use crate::platform::Platform;
use crate::problem::Problem;
use crate::store::classes::Class;
use crate::store::history::{History, Word};
use crate::store::ledger::line::{Homework, Line, StoredCard};
use crate::store::ledger::{activity_of, files};
use crate::words::{Card, is_built_in};

const MOST_FROM_OTHER_LISTS: usize = 10;

/// A homework's words are picked from these.
#[derive(Clone, Default)]
pub struct HomeworkWords {
    /// The board's words, of which those that the class should see again come first.
    pub listed: Vec<Card>,
    /// That many of them were missed, and are due or were asked today.
    pub missed: usize,
    /// These words are due, and come from other lists.
    pub earlier: Vec<Card>,
}

impl HomeworkWords {
    pub fn of(settings: &MatchSettings, history: Option<&History>, today: NaiveDate) -> HomeworkWords {
        let mut listed = Goal::words_in(settings);
        let words = history.map(History::words_to_revisit).unwrap_or_default();
        let key_of = |card: &Card| card.item().map(|item| item.key()).unwrap_or_default();
        let is_missed = |card: &Card| {
            let key = key_of(card);
            let word = words.iter().find(|word| word.card.item == key);
            word.is_some_and(|it| it.score.wrong() > 0 && (it.urgency.is_some() || it.last_seen == today))
        };
        listed.sort_by_cached_key(|card| !is_missed(card));
        let keys: Vec<String> = listed.iter().map(key_of).collect();
        // A page holds no file of another board's.
        let card_of = |Word { card, .. }: &Word| {
            let picture = card.picture.clone().filter(|picture| is_built_in(picture));
            let asked = Card { picture, ..card.card() }.in_tenses(&[]);
            (!asked.removed && (asked.prompt.is_some() || asked.picture.is_some())).then_some(asked)
        };
        let due = Word::due_among(&words).into_iter().filter_map(card_of);
        let earlier = due.filter(|card| !keys.contains(&key_of(card))).take(MOST_FROM_OTHER_LISTS).collect();
        listed.truncate(Goal::MOST_WORDS);
        HomeworkWords { missed: listed.iter().take_while(|card| is_missed(card)).count(), listed, earlier }
    }

    pub fn goal(&self, only_the_missed: bool, target: usize, due: Option<NaiveDate>, class: Option<&Class>) -> Goal {
        let listed = &self.listed[..if only_the_missed { self.missed } else { self.listed.len() }];
        let mut words: Vec<Card> = listed.iter().chain(&self.earlier).take(Goal::MOST_WORDS).cloned().collect();
        // The same words make the same homework, whichever were missed.
        words.sort_by_cached_key(|card| card.item().map(|item| item.key()));
        Goal { words, target, due: due.map(|day| day.to_string()), class: class.map(|class| Id::of(&[&class.id])) }
    }
}

impl Class {
    pub fn set_a_homework(&self, id: Id, goal: &Goal, game: &LoadedGame, platform: &Platform) -> Result<(), Problem> {
        let at = platform.clock.now().timestamp_millis();
        let homework = Homework { id, at, due: goal.due.clone(), target: goal.target, items: goal.items() };
        let mut lines = vec![Line::Homework(homework), Line::Activity(activity_of(id, game))];
        for card in goal.words.iter().filter_map(StoredCard::of) {
            lines.push(Line::Card(StoredCard { picture: card.picture.filter(|it| is_built_in(it)), ..card }));
        }
        files::add(&self.folder(platform), "set", &lines)
    }
}
