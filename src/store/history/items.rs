//! The items of a ledger, and which of them a card is.

use std::collections::HashMap;

use crate::store::ledger::line::StoredCard;
use crate::words::{Card, Item, Tense};

#[derive(Default)]
pub struct Items {
    /// Each item has its latest card. Open tasks are an item too, with an empty key.
    pub all: Vec<(Item, StoredCard)>,
    by_stem: HashMap<String, Vec<usize>>,
}

fn has_a_gender(item: &Item) -> bool {
    matches!(item.variant.as_deref(), Some("m" | "f"))
}

impl Items {
    /// Returns the place of each card's item too. « l’école » is « une école », unless the ledger has both genders.
    pub fn of(cards: Vec<StoredCard>) -> (Items, Vec<usize>) {
        let mut read: Vec<Item> = cards.iter().map(StoredCard::item_as_read_today).collect();
        let mut genders: HashMap<String, Option<String>> = HashMap::new();
        for item in read.iter().filter(|item| has_a_gender(item)) {
            let only = genders.entry(item.stem.clone()).or_insert(item.variant.clone());
            if *only != item.variant {
                *only = None;
            }
        }
        for item in read.iter_mut().filter(|item| item.variant.is_none()) {
            item.variant = genders.get(&item.stem).cloned().flatten();
        }
        let mut items = Items::default();
        let places = read.into_iter().zip(cards).map(|(item, card)| items.add(item, card)).collect();
        (items, places)
    }

    fn add(&mut self, item: Item, card: StoredCard) -> usize {
        let siblings = self.by_stem.entry(item.stem.clone()).or_default();
        let Some(&place) = siblings.iter().find(|place| self.all[**place].0 == item) else {
            siblings.push(self.all.len());
            self.all.push((item, card));
            return self.all.len() - 1;
        };
        if self.all[place].1.at <= card.at {
            self.all[place].1 = card;
        }
        place
    }

    pub fn card(&self, item: usize) -> &StoredCard {
        &self.all[item].1
    }

    pub fn is_a_word(&self, item: usize) -> bool {
        !self.all[item].0.stem.is_empty()
    }

    fn siblings(&self, stem: &str) -> &[usize] {
        self.by_stem.get(stem).map_or(&[], Vec::as_slice)
    }

    /// An item that does not say its gender or its tense gives way to these, once they have been answered since.
    pub fn more_exact_than(&self, item: usize) -> impl Iterator<Item = usize> {
        let own = &self.all[item].0;
        let is_vague = own.variant.as_deref().is_none_or(|variant| variant == StoredCard::EITHER);
        let siblings = if is_vague { self.siblings(&own.stem) } else { &[] };
        siblings.iter().copied().filter(move |other| *other != item)
    }

    /// A verb is one item for each tense that it may be asked in. Any other card is one item at most.
    pub fn of_the_card(&self, card: &Card, tenses: &[Tense]) -> Vec<usize> {
        let Some(item) = card.item().filter(|_| !card.removed) else { return Vec::new() };
        let siblings = self.siblings(&item.stem);
        let with = |suits: &dyn Fn(Option<&str>) -> bool| -> Vec<usize> {
            siblings.iter().copied().filter(|place| suits(self.all[*place].0.variant.as_deref())).collect()
        };
        let exact = if item.is_conjugated() {
            let tenses = card.tenses_among(tenses);
            with(&|variant| tenses.iter().any(|tense| Some(tense.name()) == variant))
        } else {
            with(&|variant| variant == item.variant.as_deref())
        };
        match (siblings, &item.variant) {
            _ if !exact.is_empty() => exact,
            ([only], None) => vec![*only],
            _ => with(&|variant| variant.is_none_or(|variant| variant == StoredCard::EITHER)),
        }
    }
}
