//! What the app does for a class: its due words, its reports, and saying a card aloud.

use chrono::Utc;

use super::authoring::Done;
use super::report::{Report, Step};
use super::{App, Request, Screen};
use crate::engine::{Stage, Start};
use crate::i18n::phrase;
use crate::library::{Class, History, Job, Kit, Lineup, Target, read_sound};
use crate::sound::{Clip, Cue, Source, speak};
use crate::words::Card;

impl App {
    /// Puts the class's due words first.
    pub(super) fn for_the_class(&mut self, start: Start, lineup: &Lineup, kit: &Kit) -> Start {
        let (now, mut start) = (Utc::now(), Start { due: Vec::new(), resting: Vec::new(), ..start });
        start.began = now.timestamp_millis().max(start.began + 1);
        let Some(class) = lineup.class.as_deref().and_then(Class::find) else { return start };
        if let Screen::Play(last) = &mut self.screen {
            last.finish_the_lesson();
        }
        let history = History::of(&class);
        (start.due, start.resting) = history.priorities(&lineup.terms(kit).board.cards, now);
        history.problems.iter().for_each(|problem| self.note_problem(problem));
        start
    }

    pub(super) fn report_step(&mut self, step: Step) {
        let lang = self.preferences.teacher_lang();
        let (wanted, makes_a_board) = match (step, &mut self.screen) {
            (Step::Open(id), _) => (id, false),
            (Step::Revisit, Screen::Report(report)) => (Some(report.class().id.clone()), true),
            (Step::Revisit, _) => (None, true),
            (Step::Export(export), Screen::Report(report)) => {
                let (class, words) = (report.class().clone(), report.words.clone());
                let write = move || {
                    class
                        .export(&words, export, lang)
                        .map(|file| Done::Written { shown: file.with_file_name(""), file })
                };
                return self.jobs.push(Job::start(write));
            }
            (Step::AskToDelete(is_asking), Screen::Report(report)) => return report.is_asking = is_asking,
            (Step::Delete, Screen::Report(report)) => {
                report.class().delete().err().iter().for_each(|problem| self.note_problem(problem));
                (None, false)
            }
            _ => return,
        };
        let (report, problems) = Report::open(wanted.or(self.preferences.settings.class.clone()));
        problems.iter().for_each(|problem| self.note_problem(problem));
        let Some(report) = report else { return self.go_home() };
        match makes_a_board.then(|| report.class().board_to_revisit(&report.words, lang)) {
            Some(Ok(Some(board))) => {
                _ = self.preferences.update(|settings| settings.class = Some(report.class().id.clone()));
                return self.open(Target::of_board(board));
            }
            Some(Ok(None)) => self.good_news(phrase!("report-nothing-due")),
            Some(Err(problem)) => self.note_problem(&problem),
            None => {}
        }
        self.show(Screen::Report(Box::new(report)));
    }

    /// With the card's own recording, or else the system's voice.
    pub(super) fn say(&mut self, card: &Card) {
        let recording = card.audio.as_ref().and_then(|name| self.kit.as_ref()?.recordings.get(name).cloned());
        let Some(french) = card.french().or(card.prompt.clone()).filter(|_| self.jobs.len() < 4) else { return };
        self.jobs.push(Job::start(move || match recording {
            Some(file) => read_sound(&file).map(Done::Spoken),
            None => Ok(speak(&french).map_or_else(Done::Advice, Done::Spoken)),
        }));
    }

    /// By ear, a card is said as soon as it opens.
    pub(super) fn say_a_new_card(&mut self) {
        let Screen::Play(play) = &self.screen else { return };
        let question = play
            .played
            .question()
            .filter(|question| question.stage == Stage::Asking && play.played.terms().is_on("listen"));
        let asked = question.map(|question| question.card);
        if std::mem::replace(&mut self.last_said, asked) != asked && self.launch.is_live {
            let card = question.map(|question| question.card(play.played.terms()).clone());
            card.iter().for_each(|card| self.say(card));
        }
    }

    pub(super) fn play_what_was_said(&mut self, clip: Clip) {
        let cue = Cue::once(Source::File("speech".into()));
        self.requests.extend([Request::Hush, Request::Sound(cue, Some(clip))]);
    }
}
