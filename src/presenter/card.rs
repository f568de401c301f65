//! What shows of the card itself: its instruction, its prompt, its picture, its hint and its note.

use super::view::{Prompt, PromptSize, QuestionView, TaskView, Verdict};
use super::{Audience, Presenter};
use crate::board::Board;
use crate::engine::{Origin, Question, World};
use crate::i18n::{Phrase, phrase};
use crate::words::{Card, GAP, PuzzleKind, Task, filled};

const MOST_LETTERS_IN_A_SHORT_PROMPT: usize = 30;

/// Returns the few words that say why this question is asked.
pub fn label(question: &Question, world: &World) -> Option<Phrase> {
    match &question.origin {
        _ if question.is_late => Some(phrase!("question-late")),
        _ if question.stage.steal().is_some() => Some(phrase!("question-second-chance")),
        Origin::Game(request) => request.label.clone(),
        Origin::Revision => Some(phrase!("question-round-label", left = world.round.len() + 1)),
        Origin::Practice => None,
    }
}

/// On paper, one heading stands over several cards. The teacher's own instruction may stand under it.
pub fn heading_on_paper(card: &Card, task: &Task, board: &Board) -> (Phrase, Option<String>) {
    // The instruction of a text's card is a clue for that card alone.
    let own = card.instruction.clone().filter(|_| card.made_of.is_none()).or(board.instruction.clone());
    match task {
        Task::Write { is_dictated: true } => (phrase!("worksheet-dictation"), None),
        Task::Say | Task::Write { .. } if card.made_of.is_some() && card.filled_prompt().is_some() => {
            (phrase!("worksheet-complete"), None)
        }
        Task::Say | Task::Write { .. } => (own.map_or(phrase!("worksheet-write"), Phrase::from), None),
        Task::Choose(_) => (own.map_or(phrase!("worksheet-choose"), Phrase::from), None),
        Task::Arrange(puzzle) => match puzzle.kind {
            PuzzleKind::Sort => (phrase!("worksheet-sort"), None),
            PuzzleKind::Pairs => (phrase!("worksheet-pairs"), own),
            PuzzleKind::Sentences => (phrase!("worksheet-number"), None),
            PuzzleKind::Columns => (phrase!("question-build"), own),
            PuzzleKind::Letters | PuzzleKind::Words => (phrase!("worksheet-order"), own),
        },
    }
}

impl Presenter<'_> {
    pub(super) fn with_its_card(&self, task: TaskView, verdict: Option<Verdict>) -> QuestionView {
        let card = self.card;
        let is_one_word = !self.task.has_several_words();
        let is_by_ear = self.is_by_ear && self.is_open() && is_one_word;
        let is_read_out = self.audience == Audience::Paper && self.task.is_dictated();
        let has_an_answer = !card.answers.is_empty();
        let mut view = QuestionView {
            instruction: if is_by_ear { Some(phrase!("question-what-do-you-hear")) } else { self.instruction(&task) },
            prompt: None,
            cue: None,
            person: None,
            picture: None,
            hint: None,
            note: None,
            is_by_ear,
            is_dictated: self.task.is_dictated() && self.is_open(),
            can_be_said: self.is_heard || (!self.is_open() && has_an_answer && is_one_word),
            task,
            verdict,
        };
        if is_one_word && !is_by_ear && !is_read_out {
            (view.prompt, view.cue) = self.prompt_and_cue();
            view.person = card.conjugation.map(|thrown| thrown.person);
            view.picture = card.picture.clone();
        } else if self.audience == Audience::Paper && matches!(view.task, TaskView::Pairs(_)) {
            view.cue = card.verb_cue();
        }
        if self.audience == Audience::Projector && view.cue.is_some() {
            // The die and the cue fill the card.
            view.instruction = None;
        }
        if self.has_help && self.is_open() && self.task.takes_a_hint() {
            view.hint = card.hint();
        }
        // A note may give the answer away.
        if is_one_word && (!self.is_open() || !has_an_answer) {
            view.note = card.note.clone();
        }
        view
    }

    /// A task that is not the board's usual question says itself what to do.
    fn instruction(&self, task: &TaskView) -> Option<Phrase> {
        match task {
            _ if self.task.is_dictated() => Some(phrase!("question-dictation")),
            TaskView::Letters(_) => Some(phrase!("question-order-letters")),
            TaskView::Words(_) => Some(phrase!("question-order-words")),
            TaskView::Sentences(_) if self.card.instruction.is_some() => Some(phrase!("question-order-what-follows")),
            TaskView::Sentences(_) => Some(phrase!("question-order-sentences")),
            TaskView::Build { .. } => Some(phrase!("question-build")),
            TaskView::Sort(_) => Some(phrase!("question-sort")),
            TaskView::Pairs(_) => {
                Some(self.card.verb_cue().map_or(phrase!("question-pair"), |verb| phrase!("question-pair-forms", verb)))
            }
            TaskView::Say | TaskView::Type { .. } | TaskView::Fill { .. } | TaskView::Choose { .. } => {
                self.board.instruction_for(self.card)
            }
        }
    }

    fn prompt_and_cue(&self) -> (Option<Prompt>, Option<String>) {
        let card = self.card;
        let Some(written) = &card.prompt else { return (None, None) };
        // The tiles show a jumble's parts, and a dictation must not.
        if card.is_jumbled() && (self.task.is_dictated() || matches!(self.task, Task::Arrange(_))) {
            let lead = if card.is_a_passage() { card.instruction.clone() } else { None };
            return (lead.map(|text| Prompt { text, filled: Vec::new(), size: PromptSize::BesideTheFrench }), None);
        }
        if self.audience == Audience::Paper {
            return (Some(Prompt { text: written.clone(), filled: Vec::new(), size: PromptSize::Long }), None);
        }
        let (sentence, cue) = match written.rsplit_once(" (") {
            Some((sentence, cue)) if card.verb.is_some() => (sentence, Some(cue.trim_end_matches(')').to_owned())),
            _ => (written.as_str(), None),
        };
        let completed = card.filled_prompt();
        let is_french = card.is_reversed || card.answers.is_empty() || completed.is_some();
        let size = match written.chars().count() {
            _ if !self.is_open() && !is_french => PromptSize::BesideTheFrench,
            ..=MOST_LETTERS_IN_A_SHORT_PROMPT => PromptSize::Short,
            _ => PromptSize::Long,
        };
        let (text, filled) = match completed {
            Some(completed) if !self.is_open() => completed,
            _ => (with_numbered_gaps(sentence, card.gaps.len()), Vec::new()),
        };
        (Some(Prompt { text, filled, size }), cue)
    }
}

fn with_numbered_gaps(sentence: &str, gaps: usize) -> String {
    let blanks: Vec<String> = (1..=gaps).map(|number| format!("({number})\u{a0}{GAP}")).collect();
    if gaps > 1 { filled(sentence, &blanks).0 } else { sentence.to_owned() }
}
