//! Who plays and with which options: what the set-up screen edits, and what Restart keeps.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::kit::Kit;
use crate::board::{Scalar, Values};
use crate::engine::Terms;
use crate::i18n::{Lang, Phrase, phrase};
use crate::problem::Problem;
use crate::scene::Pawn;

#[derive(Clone, Serialize, Deserialize)]
pub struct Lineup {
    pub players: Vec<Pawn>,
    /// Only those chosen over the board's.
    pub options: Values,
    /// Optional ones that the board sets and that were turned off.
    pub cleared: BTreeSet<String>,
    /// The folder of the class whose answers are kept.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
    /// They keep their place in their team, and are not called.
    #[serde(skip)]
    pub absent: Vec<String>,
}

impl Lineup {
    /// From the command line or a test. `players` is a count, or names between commas.
    pub fn given(kit: &Kit, players: Option<&str>, set: &[(String, String)], lang: Lang) -> Result<Lineup, Phrase> {
        let seats = &kit.manifest.seats;
        let counted = players.filter(|given| given.trim().parse::<f64>().is_ok());
        let names: Vec<&str> = players
            .filter(|_| counted.is_none())
            .into_iter()
            .flat_map(|names| names.split(','))
            .map(str::trim)
            .collect();
        let names: Vec<&str> = names.into_iter().filter(|name| !name.is_empty()).collect();
        let count =
            players.map_or(seats.default, |_| counted.map_or(names.len(), |count| count.trim().parse().unwrap_or(0)));
        if let Some(message) = wrong_count(kit, count) {
            return Err(message);
        }
        let mut players = kit.players(count, lang);
        for (player, name) in players.iter_mut().zip(names) {
            player.name = name.to_owned();
        }
        Pawn::tell_apart(&mut players);
        Ok(Lineup {
            players,
            options: kit.manifest.parse_options(set)?,
            cleared: BTreeSet::new(),
            class: None,
            absent: Vec::new(),
        })
    }

    pub fn terms(&self, kit: &Kit) -> Terms {
        let mut options = kit.manifest.resolve(&kit.board.options, &self.options);
        options.retain(|name, _| !self.cleared.contains(name));
        let mut terms = kit.terms_with(self.players.clone(), options);
        // A picture's file may have gone since it was chosen.
        for (player, usual) in terms.players.iter_mut().zip(kit.players(self.players.len(), Lang::FR)) {
            player.members.retain(|member| !self.absent.contains(member));
            if player.picture.as_ref().is_some_and(|picture| !kit.can_draw(picture)) {
                player.picture = usual.picture;
            }
        }
        terms
    }

    /// Why this kit cannot be played this way.
    pub fn obstacle(&self, kit: &Kit) -> Option<Phrase> {
        Some(self.problems(kit).into_iter().find(Problem::is_error)?.message.clone())
    }

    /// With the warnings.
    pub fn problems(&self, kit: &Kit) -> Vec<Problem> {
        match wrong_count(kit, self.players.len()) {
            Some(message) => vec![kit.folder.problem(message)],
            None => kit.check(&self.terms(kit)),
        }
    }

    /// A team that had that colour gets this one's old colour.
    pub fn give_hue(&mut self, seat: usize, hue: usize) {
        if let Some(other) = self.players.iter().position(|other| other.hue == hue) {
            self.players[other].hue = self.players[seat].hue;
        }
        self.players[seat].hue = hue;
    }

    /// Adds or drops players at the end. A new one gets a name and a colour that no other has.
    pub fn resize(&mut self, count: usize, kit: &Kit, lang: Lang) {
        let seats = &kit.manifest.seats;
        let usual = kit.players(crate::board::MOST_SEATS, lang);
        let count = count.clamp(seats.min, seats.max);
        self.players.truncate(count);
        while self.players.len() < count {
            let from_this_seat = || usual.iter().cycle().skip(self.players.len()).take(usual.len());
            let name = from_this_seat().find(|new| self.players.iter().all(|player| player.name != new.name));
            let hue = from_this_seat().find(|new| self.players.iter().all(|player| player.hue != new.hue));
            let Some((name, hue)) = name.zip(hue) else { break };
            self.players.push(Pawn { hue: hue.hue, ..name.clone() });
        }
    }

    /// Unless the board or the teacher has said otherwise.
    pub fn space_reviews(&mut self, kit: &Kit) {
        if kit.uses_cards() && kit.board.is_the_hosts("review") && !kit.board.options.contains_key("review") {
            self.options.entry("review".into()).or_insert(Scalar::Text("spaced".into()));
        }
    }
}

fn wrong_count(kit: &Kit, count: usize) -> Option<Phrase> {
    let min = kit.manifest.seats.min;
    let max = kit.manifest.seats.max;
    (!(min..=max).contains(&count)).then(|| match min == max {
        true => phrase!("seats-exactly", min),
        false => phrase!("seats-between", min, max),
    })
}
