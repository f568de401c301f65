//! All that a match needs: a game, its board, and their pictures and sounds.

use std::collections::HashMap;
use std::sync::Arc;

use super::target::Target;
use crate::board::{Board, Finding, Manifest, VERB_OPTIONS, Values};
use crate::engine::{Match, MatchSettings, Move, Start};
use crate::i18n::Lang;
use crate::platform::{Location, Platform, slug};
use crate::problem::Problem;
use crate::scene::{Attention, Canvas, Look, Pawn, Pictures, STAGE, Theme};
use crate::script::{Code, Script};
use crate::sound::Clip;
use crate::words::{Card, is_built_in};

/// A loaded game and its board are known to be valid.
#[derive(Clone)]
pub struct LoadedGame {
    pub folder: Location,
    pub board_file: Option<Location>,
    pub named_files: Vec<Location>,
    pub word_list: Option<Location>,
    pub manifest: Arc<Manifest>,
    pub code: Arc<Code>,
    pub board: Arc<Board>,
    pub pictures: Arc<Pictures>,
    /// Some of the pictures only stand in for photos.
    pub awaits_photos: bool,
    pub sounds: Arc<HashMap<String, Clip>>,
    /// Each card's `audio` is read from its file only when it is played.
    pub recordings: Arc<HashMap<String, Location>>,
}

impl LoadedGame {
    pub fn write_under_its_title(&self, bytes: &[u8], folder: &Location, extension: &str) -> Result<Location, Problem> {
        folder.put_new(&slug(&self.board.title), &format!(".{extension}"), bytes)
    }

    /// This look is for bots, who need no theme or language of their own.
    pub fn plain_look(&self) -> Look {
        Look { theme: Theme::base(), pictures: self.pictures.clone(), lang: Lang::FR }
    }

    pub fn blank_canvas(&self) -> Canvas<Move> {
        Canvas::new(STAGE, self.plain_look(), Attention::default())
    }

    /// Loads the missing photos, since none can arrive later on paper.
    pub fn with_its_photos(&self, platform: &Platform) -> Result<LoadedGame, Problem> {
        match self.board_file.clone() {
            Some(board) if self.awaits_photos => {
                Target::of_board(board).with_game(&self.folder).load(platform).into_game()
            }
            _ => Ok(self.clone()),
        }
    }

    pub fn fingerprints(&self) -> (u32, u32) {
        (self.code.fingerprint(), self.board.fingerprint())
    }

    pub fn takes_cards(&self) -> bool {
        self.manifest.cards.unwrap_or_else(|| self.code.mentions("quiz.") || self.code.mentions("board.cards"))
    }

    /// Without a list in the manifest, how the question card is answered means nothing in a game that never opens it.
    pub fn honours(&self, host_option: &str) -> bool {
        match &self.manifest.host_options {
            _ if host_option == "minutes" || VERB_OPTIONS.contains(&host_option) => true,
            Some(listed) => listed.iter().any(|own| own == host_option),
            None => ["direction", "tags"].contains(&host_option) || self.code.mentions("quiz.ask"),
        }
    }

    /// Whether a pupil who plays alone gets a result that can be handed in.
    pub fn is_graded(&self) -> bool {
        let marks_answers = || ["quiz.ask(", "quiz.ask ", "quiz.record"].iter().any(|call| self.code.mentions(call));
        self.uses_cards() && self.manifest.graded.unwrap_or_else(marks_answers)
    }

    pub fn uses_cards(&self) -> bool {
        self.board.card_count() > 0 && self.takes_cards()
    }

    /// Whether the game itself puts something on pupils' devices, beyond the host's questions.
    pub fn talks_to_devices(&self) -> bool {
        ["game.device", "quiz.pupils", "quiz.ask_each"].iter().any(|name| self.code.mentions(name))
    }

    pub fn suits_devices(&self) -> bool {
        self.uses_cards() || self.talks_to_devices()
    }

    pub fn settings(&self, players: Vec<Pawn>, chosen: &Values) -> MatchSettings {
        self.settings_with(players, self.manifest.resolve(&self.board.options, chosen))
    }

    /// `options` has every option's value.
    pub fn settings_with(&self, players: Vec<Pawn>, options: Values) -> MatchSettings {
        let mut board = self.board.clone();
        // A board may be turned round for its own game, and then be played in one that has no use for that.
        let mut honoured = options.clone();
        honoured.retain(|name, _| name != "direction" || self.honours(name));
        if let Some(cards) = self.board.cards_as_played(&honoured) {
            Arc::make_mut(&mut board).cards = cards;
        }
        // Only the question card has space for a passage, and hides a jumble that would give its answer away.
        let has_others = board.cards.iter().any(|card| !card.removed && !card.is_jumbled());
        let is_unfit =
            |card: &Card| card.made_of.is_some() && (card.is_a_passage() || (has_others && card.is_jumbled()));
        if board.cards.iter().any(is_unfit) && !self.honours("answering") {
            for card in &mut Arc::make_mut(&mut board).cards {
                card.removed |= is_unfit(card);
            }
        }
        MatchSettings::new(board, options, players)
    }

    pub fn usual_settings(&self, chosen: &Values) -> MatchSettings {
        self.settings(self.players(self.manifest.seats.default, Lang::FR), chosen)
    }

    pub fn players(&self, count: usize, lang: Lang) -> Vec<Pawn> {
        let seats = &self.manifest.seats;
        let player = |seat: usize| {
            let name = seats.names.get(seat).cloned().unwrap_or(format!("{} {}", lang.tr("team"), seat + 1));
            Pawn { name, hue: seat + 1, picture: seats.pictures.get(seat).cloned(), mark: None, members: Vec::new() }
        };
        (0..count).map(player).collect()
    }

    /// Replaces the pictures that have been deleted since these cards were saved.
    pub fn replace_missing_pictures(&self, cards: &mut [Card]) {
        for picture in cards.iter_mut().filter_map(|card| card.picture.as_mut()) {
            if !self.can_draw(picture) {
                *picture = "❓".into();
            }
        }
    }

    pub fn can_draw(&self, picture: &str) -> bool {
        is_built_in(picture) || self.pictures.contains_key(picture)
    }

    pub fn script(&self, settings: &MatchSettings) -> Result<Box<Script>, Problem> {
        Script::load(self.code.clone(), settings).map(Box::new)
    }

    pub fn check(&self, settings: &MatchSettings) -> Vec<Problem> {
        let manifest = self.folder.join("game.toml").name();
        if let Some((option, message)) = self.board.idle_option(&settings.options) {
            let finding = Finding { list: None, index: 0, key: Some(option.into()), message, warning: false };
            return vec![settings.board.locate(finding, &manifest)];
        } else if let Some(message) = self.manifest.shortage(&settings.board) {
            let list = if settings.board.prose.texts.len() < self.manifest.min_texts { "texts" } else { "cards" };
            let finding = Finding { list: Some(list.into()), index: 0, key: None, message, warning: false };
            return vec![settings.board.locate(finding, &manifest)];
        }
        match self.script(settings).and_then(|mut script| script.check()) {
            Ok(mut findings) => {
                if self.honours("answering") {
                    findings.extend(settings.board.unfit_cards(&settings.quiz));
                }
                // A verb that the board itself has wrong is an error already.
                if !Arc::ptr_eq(&settings.board, &self.board) {
                    findings.extend(settings.board.refused_verbs(&settings.quiz));
                }
                findings.into_iter().map(|finding| settings.board.locate(finding, &manifest)).collect()
            }
            Err(problem) => vec![problem],
        }
    }

    pub fn start(&self, settings: MatchSettings, start: Start) -> Result<Match, Problem> {
        let undo = self.manifest.undo && !start.lean && start.alone.is_none_or(|alone| alone.rival.is_none());
        Match::start(self.script(&settings)?, settings, Start { undo, ..start })
    }
}
