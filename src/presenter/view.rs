//! The data that the presenter gives. Devices are sent it as JSON, less the fields that only Rust lays out.

use std::ops::Range;

use serde::Serialize;

use crate::i18n::Phrase;
use crate::words::Pick;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct QuestionView {
    pub instruction: Option<Phrase>,
    pub prompt: Option<Prompt>,
    /// The cue names a verb and its tense.
    pub cue: Option<String>,
    /// The die gave the verb this person.
    #[serde(skip)]
    pub person: Option<usize>,
    pub picture: Option<String>,
    pub hint: Option<String>,
    pub note: Option<String>,
    /// The card's sound stands for its prompt and its picture.
    pub is_by_ear: bool,
    pub is_dictated: bool,
    pub can_be_said: bool,
    pub task: TaskView,
    /// There is a verdict once the answer is out. Until then, the view holds nothing of the solution.
    pub verdict: Option<Verdict>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prompt {
    pub text: String,
    /// These bytes are the answers, in their gaps.
    #[serde(skip)]
    pub filled: Vec<Range<usize>>,
    #[serde(skip)]
    pub size: PromptSize,
}

#[derive(Clone, Copy)]
pub enum PromptSize {
    Short,
    Long,
    /// Once the answer is out, the French is the largest thing on the card.
    BesideTheFrench,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum TaskView {
    Say,
    Type {
        field: Field,
    },
    Fill {
        fields: Vec<Field>,
    },
    Choose {
        choices: Vec<Tile>,
    },
    Letters(Pieces),
    Words(Pieces),
    Sentences(Pieces),
    /// Each column lists its tiles.
    Build {
        pieces: Pieces,
        columns: Vec<Vec<usize>>,
    },
    Sort(Pieces),
    Pairs(Pieces),
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Field {
    pub text: String,
    pub mark: Option<bool>,
    pub remark: Option<Phrase>,
    /// The remark is about these bytes of the text.
    #[serde(skip)]
    pub fault: Range<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pieces {
    pub tiles: Vec<Tile>,
    /// The places are the groups, the partners, or what follows each slot of an order.
    pub places: Vec<Face>,
    /// The next press will move this.
    #[serde(skip)]
    pub held: Option<Pick>,
}

/// A choice, or a piece of a puzzle.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tile {
    pub face: Face,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub place: Option<usize>,
    pub mark: Option<bool>,
    /// A wrong piece that is shown in its right place says where it had been put.
    pub correction: Option<Phrase>,
}

#[derive(Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Face {
    pub text: String,
    pub picture: Option<String>,
    /// A control goes by this name, which is the picture's where there is no text.
    #[serde(skip)]
    pub label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    /// Nothing is right or wrong where the host had no response to mark.
    pub correct: Option<bool>,
    pub title: Phrase,
    pub advice: Option<Phrase>,
    /// A task of several words shows its solution on its own pieces.
    pub answer: Option<Answer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RightAnswer"))]
pub struct Answer {
    pub face: Face,
    /// This line lists the answers that are right too.
    pub also: Option<Phrase>,
    /// The response went wrong at these bytes of the answer.
    #[serde(skip)]
    pub pointed_at: Range<usize>,
    pub is_french: bool,
}

impl Pieces {
    pub fn tiles_in(&self, place: usize) -> impl Iterator<Item = usize> {
        (0..self.tiles.len()).filter(move |tile| self.tiles[*tile].place == Some(place))
    }
}

impl QuestionView {
    pub fn answer(&self) -> Option<&Answer> {
        self.verdict.as_ref()?.answer.as_ref()
    }

    pub fn is_correct(&self) -> Option<bool> {
        self.verdict.as_ref()?.correct
    }

    pub fn faces_mut(&mut self) -> Vec<&mut Face> {
        match &mut self.task {
            TaskView::Say | TaskView::Type { .. } | TaskView::Fill { .. } => Vec::new(),
            TaskView::Choose { choices } => choices.iter_mut().map(|tile| &mut tile.face).collect(),
            TaskView::Letters(pieces)
            | TaskView::Words(pieces)
            | TaskView::Sentences(pieces)
            | TaskView::Build { pieces, .. }
            | TaskView::Sort(pieces)
            | TaskView::Pairs(pieces) => {
                pieces.tiles.iter_mut().map(|tile| &mut tile.face).chain(&mut pieces.places).collect()
            }
        }
    }

    /// Puts an address that a browser can fetch in place of each picture's name, which may give the answer away.
    pub fn locate_the_pictures(&mut self, mut locate: impl FnMut(&str) -> Option<String>) {
        let mut replace = |picture: &mut Option<String>| *picture = picture.as_deref().and_then(&mut locate);
        replace(&mut self.picture);
        for face in self.faces_mut() {
            replace(&mut face.picture);
        }
        if let Some(Verdict { answer: Some(answer), .. }) = &mut self.verdict {
            replace(&mut answer.face.picture);
        }
    }
}
