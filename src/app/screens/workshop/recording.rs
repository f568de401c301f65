//! Recording the teacher's voice for a card or a text, or for one after the other.

use std::sync::Arc;

use super::{Message, Workshop};
use crate::app::context::Context;
use crate::app::parts::speech;
use crate::app::screen::{Done, Effect, Effects};
use crate::board::{Scalar, TEXTS};
use crate::content::read_sound;
use crate::i18n::{Phrase, phrase};
use crate::platform::{Job, Request};
use crate::scene::{Button, ButtonStyle, Rect};
use crate::sound::{Take, trimmed};
use crate::ui::{Tone, View, control, font, gap, height, radius};

#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Card(usize),
    Text(usize),
}

#[derive(Clone)]
pub enum Voice {
    Open(Subject),
    Start,
    Stop,
    /// Each stop goes on to the next card that has no recording.
    RecordThemAll,
    Listen,
    Close,
}

pub struct Recorder {
    subject: Subject,
    take: Option<Arc<Take>>,
    /// The take is being made into a file.
    saving: Job<Result<Vec<u8>, Phrase>>,
    goes_on: bool,
    failure: Option<Phrase>,
}

impl Recorder {
    pub fn is_saving(&self) -> bool {
        self.saving.is_running()
    }

    fn start(&mut self, context: &Context) {
        self.failure = None;
        self.take = context.platform.microphone.map(|microphone| (microphone.listen)());
        if self.take.is_none() {
            self.failure = Some(phrase!("voice-no-microphone"));
        }
    }

    fn stop(&mut self, context: &Context) {
        let (Some(take), Some(microphone)) = (self.take.take(), context.platform.microphone) else { return };
        let samples = take.samples();
        let encode = move || (microphone.encode)(&trimmed(&samples).ok_or(phrase!("voice-heard-nothing"))?);
        match Job::start(&*context.platform.workers, encode) {
            Ok(job) => self.saving = job,
            Err(failure) => self.failure = Some(failure),
        }
    }
}

impl Subject {
    fn entry(self) -> (&'static str, usize) {
        match self {
            Subject::Card(index) => ("cards", index),
            Subject::Text(index) => (TEXTS, index),
        }
    }
}

impl Workshop {
    pub(super) fn record(&mut self, voice: Voice, context: &Context) -> Effects {
        let first_left = self.first_without_a_recording();
        match (voice, &mut self.recorder) {
            (Voice::Open(subject), _) => {
                let saving = Job::default();
                self.recorder = Some(Recorder { subject, take: None, saving, goes_on: false, failure: None });
            }
            (_, None) => {}
            (Voice::Start, Some(recorder)) => recorder.start(context),
            (Voice::RecordThemAll, Some(recorder)) => {
                recorder.subject = first_left.unwrap_or(recorder.subject);
                recorder.goes_on = true;
                recorder.start(context);
            }
            (Voice::Stop, Some(recorder)) => recorder.stop(context),
            (Voice::Listen, Some(recorder)) => {
                let subject = recorder.subject;
                let name = self.recording_of(subject).map(|name| name.to_string());
                let file = name.and_then(|name| Some(self.board.file().parent()?.join(&name)));
                let platform = context.platform.clone();
                return Vec::from_iter(
                    file.map(|file| Effect::run(move || read_sound(&file, &platform).map(Done::Spoken))),
                );
            }
            (Voice::Close, Some(recorder)) => {
                recorder.goes_on = false;
                recorder.stop(context);
                if let Some(encoded) = recorder.saving.wait(std::time::Duration::MAX) {
                    self.keep_the_recording(encoded, context);
                }
                self.recorder = None;
            }
        }
        self.poll_the_recorder(context);
        // The microphone would hear what is playing.
        vec![Request::Hush.into()]
    }

    /// Returns whether there is anything new to show.
    pub(super) fn poll_the_recorder(&mut self, context: &Context) -> bool {
        let Some(recorder) = &mut self.recorder else { return false };
        let is_recording = recorder.take.is_some();
        if let Some(failure) = recorder.take.as_ref().and_then(|take| take.failure()) {
            recorder.failure = Some(failure);
            recorder.take = None;
            recorder.goes_on = false;
        } else if recorder.take.as_ref().is_some_and(|take| take.is_full()) {
            recorder.goes_on = false;
            recorder.stop(context);
        }
        let Some(encoded) = recorder.saving.finished() else { return is_recording };
        self.keep_the_recording(encoded, context);
        true
    }

    fn keep_the_recording(&mut self, encoded: Result<Vec<u8>, Phrase>, context: &Context) {
        let Some(subject) = self.recorder.as_ref().map(|recorder| recorder.subject) else { return };
        let words = self.words_of(subject).unwrap_or_default();
        self.board.finish_writing();
        let board = &mut self.board;
        let kept = encoded.and_then(|bytes| {
            board.saver.disk.keep_a_recording(&words, &bytes, board.game.as_ref()).map_err(|it| it.with_its_file())
        });
        if let Ok(name) = &kept {
            let (list, index) = subject.entry();
            board.change(|draft, _| draft.set_field(list, index, "audio", Some(&Scalar::Text(name.clone()))));
        }
        let next = self.first_without_a_recording();
        let Some(recorder) = &mut self.recorder else { return };
        recorder.failure = kept.err();
        match next {
            Some(next) if recorder.goes_on && recorder.failure.is_none() => {
                recorder.subject = next;
                recorder.start(context);
            }
            Some(_) => {}
            None => recorder.goes_on = false,
        }
    }

    fn subjects(&self) -> impl Iterator<Item = Subject> {
        let cards = self.board.cards().iter().enumerate().filter(|(_, card)| card.can_be_recorded());
        let texts = self.board.draft.as_ref().map_or(0, |draft| draft.count(TEXTS));
        cards.map(|(index, _)| Subject::Card(index)).chain((0..texts).map(Subject::Text))
    }

    fn first_without_a_recording(&self) -> Option<Subject> {
        self.subjects().find(|subject| self.recording_of(*subject).is_none())
    }

    fn recording_of(&self, subject: Subject) -> Option<Scalar> {
        match subject {
            Subject::Card(index) => self.board.cards().get(index)?.audio.clone().map(Scalar::Text),
            Subject::Text(index) => self.board.draft.as_ref()?.field(TEXTS, index, "audio"),
        }
    }

    fn words_of(&self, subject: Subject) -> Option<String> {
        match subject {
            Subject::Card(index) => {
                self.board.cards().get(index).and_then(|card| card.french().or(card.prompt.clone()))
            }
            Subject::Text(index) => Some(self.board.game.as_ref()?.board.prose.texts.get(index)?.plain()),
        }
    }

    pub(super) fn draw_the_recorder(&self, canvas: &mut View<Message>) {
        let Some(recorder) = &self.recorder else { return };
        let lang = canvas.look.lang;
        let voice = |id: &str, voice| control(id, Message::Voice(voice)).single();
        let mut inside = canvas.dialog(1100.0, 620.0, lang.tr("voice-title"));
        let mut footer = inside.cut_bottom(height::TOUCH, gap::USUAL);
        canvas.button_left(
            &mut footer,
            Button::quiet(lang.tr("done")).icon("check"),
            voice("done", Voice::Close).key("escape"),
        );
        let status = inside.cut_bottom(height::TOUCH, gap::USUAL);
        let is_recorded = self.recording_of(recorder.subject).is_some();
        let style =
            if matches!(recorder.subject, Subject::Card(_)) { font::HUGE.bold().centered() } else { font::HEADING };
        canvas.text(&self.words_of(recorder.subject).unwrap_or_default(), inside, font::for_a_name(style), "ink");
        if let Some(take) = &recorder.take {
            let words = if recorder.goes_on { lang.tr("voice-next") } else { lang.tr("voice-stop") };
            let stop = voice("record", Voice::Stop).main();
            canvas.button_right(&mut footer, Button::new(words, ButtonStyle::Wrong).icon("pause"), stop);
            return draw_the_level(canvas, status, take);
        }
        let words = if is_recorded { lang.tr("voice-again") } else { lang.tr("voice-record") };
        let start = voice("record", Voice::Start).main().enabled(!recorder.is_saving());
        canvas.button_right(&mut footer, Button::accent(words).icon("microphone"), start);
        canvas.button_right(
            &mut footer,
            speech::button(lang.tr("listen")),
            voice("listen", Voice::Listen).enabled(is_recorded),
        );
        let left = self.subjects().filter(|other| self.recording_of(*other).is_none()).count();
        if left > usize::from(!is_recorded) && !recorder.is_saving() {
            let all = voice("record-all", Voice::RecordThemAll);
            canvas.button_right(&mut footer, Button::plain(phrase!("voice-record-all", left).get(lang)), all);
        }
        match &recorder.failure {
            Some(failure) => canvas.notice(status, Tone::Wrong, &failure.on_screen(lang)),
            None if is_recorded => canvas.notice(status, Tone::Right, lang.tr("voice-kept")),
            None => _ = canvas.text(lang.tr("voice-hint"), status, font::BODY.centered(), "muted"),
        }
    }
}

fn draw_the_level(canvas: &mut View<Message>, mut area: Rect, take: &Take) {
    let words = phrase!("voice-speak", seconds = take.seconds());
    canvas.text(words.get(canvas.look.lang), area.cut_left(280.0, gap::USUAL), font::HEADING.bold(), "wrong");
    let bar = area.at_most(area.w, gap::WIDE);
    canvas.rect(bar, radius::SMALL, "disabled");
    canvas.rect(Rect { w: (bar.w * take.level().sqrt()).max(bar.h), ..bar }, radius::SMALL, "right");
}
