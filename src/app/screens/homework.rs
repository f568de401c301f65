//! Setting a homework: which words, how many times right, by when, and for which class.

use chrono::{Datelike, Days, NaiveDate};

use super::Route;
use crate::app::context::Context;
use crate::app::parts::home_button;
use crate::app::parts::pupil_page::short_date;
use crate::app::parts::sharing::make_a_page;
use crate::app::screen::{Effect, Effects, Lifecycle, Screen, Status};
use crate::content::web::{Goal, WebFormat};
use crate::content::{Lineup, Target};
use crate::i18n::{Phrase, phrase};
use crate::platform::{Job, Platform};
use crate::scene::{Button, Rect};
use crate::store::{Class, HomeworkWords};
use crate::ui::{Tone, View, control, font, gap, height};

const USUAL_DAYS: u64 = 7;

#[derive(Clone)]
pub enum Message {
    Class(usize),
    OnlyTheMissed(bool),
    Target(usize),
    Due(NaiveDate),
    Make(WebFormat),
    Home,
}

pub struct Homework {
    target: Target,
    classes: Vec<Class>,
    /// The homework is for the class at this place, if there is any.
    class: usize,
    reading: Job<Result<(String, HomeworkWords), Phrase>>,
    /// The board's title comes with its words.
    read: Option<Result<(String, HomeworkWords), Phrase>>,
    only_the_missed: bool,
    times: usize,
    due: NaiveDate,
}

fn read(target: &Target, class: Option<&Class>, platform: &Platform) -> Result<(String, HomeworkWords), Phrase> {
    let game = target.load(platform).into_game().map_err(|problem| problem.with_its_file())?;
    let settings = Lineup::given(&game, None, &target.set, platform.lang)?.settings(&game);
    let history = class.map(|class| class.history(platform));
    let words = HomeworkWords::of(&settings, history.as_ref(), platform.clock.today());
    if words.listed.is_empty() { Err(phrase!("homework-no-words")) } else { Ok((game.board.title.clone(), words)) }
}

pub fn open(target: Target, class: Option<String>, context: &Context) -> Effects {
    let classes = Class::all(&context.platform).0;
    let wanted = class.or(context.preferences.settings.class.clone());
    let mut screen = Homework {
        target,
        class: classes.iter().position(|class| Some(&class.id) == wanted.as_ref()).unwrap_or(0),
        classes,
        reading: Job::default(),
        read: None,
        only_the_missed: false,
        times: Goal::USUAL_TARGET,
        due: context.platform.clock.today() + Days::new(USUAL_DAYS),
    };
    screen.read_the_words(context);
    vec![Effect::show(screen)]
}

impl Homework {
    fn read_the_words(&mut self, context: &Context) {
        let (target, class) = (self.target.clone(), self.classes.get(self.class).cloned());
        let platform = context.platform.clone();
        self.read = None;
        self.only_the_missed = false;
        match Job::start(&*context.platform.workers, move || read(&target, class.as_ref(), &platform)) {
            Ok(job) => self.reading = job,
            Err(reason) => self.read = Some(Err(reason)),
        }
    }

    fn words(&self) -> Option<&HomeworkWords> {
        Some(&self.read.as_ref()?.as_ref().ok()?.1)
    }

    fn draw_the_words(&self, canvas: &mut View<Message>, inside: &mut Rect) {
        let lang = canvas.look.lang;
        let mut row = labelled(canvas, inside, lang.tr("homework-words"));
        let remark = Rect { y: row.bottom(), h: gap::MARGIN, ..row };
        inside.cut_top(gap::WIDE, 0.0);
        let Some(HomeworkWords { listed, missed, earlier }) = self.words() else { return };
        let all = phrase!("homework-all-words", count = listed.len());
        let choose = control("all-words", Message::OnlyTheMissed(false));
        canvas.button_left(&mut row, Button::toggle(all.get(lang), !self.only_the_missed), choose);
        if (1..listed.len()).contains(missed) {
            let words = phrase!("homework-missed-words", count = missed);
            let choose = control("missed-words", Message::OnlyTheMissed(true));
            canvas.button_left(&mut row, Button::toggle(words.get(lang), self.only_the_missed), choose);
        }
        let own = if self.only_the_missed { *missed } else { listed.len() };
        if let count @ 1.. = earlier.len().min(Goal::MOST_WORDS - own) {
            canvas.text(phrase!("homework-earlier-words", count).get(lang), remark, font::SMALL, "muted");
        }
    }
}

fn labelled(canvas: &mut View<Message>, inside: &mut Rect, label: &str) -> Rect {
    let mut row = inside.cut_top(height::MEDIUM, gap::USUAL);
    canvas.text(label, row.cut_left(320.0, gap::USUAL), font::BODY.bold(), "muted");
    row
}

impl Lifecycle for Homework {
    fn poll(&mut self, _: &Context) -> Effects {
        let Some(read) = self.reading.finished() else { return Vec::new() };
        self.read = Some(read);
        vec![Effect::Redraw]
    }

    fn status(&self) -> Status<'_> {
        Status { is_busy: self.reading.is_running(), ..Status::default() }
    }
}

impl Screen for Homework {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Effects {
        match message {
            Message::Class(place) => {
                self.class = place;
                self.read_the_words(context);
            }
            Message::OnlyTheMissed(is_on) => self.only_the_missed = is_on,
            Message::Target(times) => self.times = times,
            Message::Due(day) => self.due = day,
            Message::Make(format) => {
                let Some(words) = self.words() else { return Vec::new() };
                let class = self.classes.get(self.class);
                let goal = words.goal(self.only_the_missed, self.times, Some(self.due), class);
                return vec![make_a_page(self.target.clone(), format, Some((goal, class.cloned())), context)];
            }
            Message::Home => return vec![Route::Home().go()],
        }
        Vec::new()
    }

    fn view(&mut self, canvas: &mut View<Message>, context: &Context) {
        let lang = canvas.look.lang;
        canvas.scene.background = canvas.color("table");
        let panel = canvas.stage().at_most(1100.0, 660.0);
        canvas.panel(panel);
        let mut inside = panel.inset(gap::MARGIN, gap::WIDE);
        let mut heading = inside.cut_top(height::MEDIUM, gap::USUAL);
        canvas.button_right(&mut heading, home_button(canvas), control("host-home", Message::Home));
        canvas.text_left(&mut heading, lang.tr("homework-title"), font::TITLE.bold(), "ink");
        let mut footer = inside.cut_bottom(height::TALL, gap::USUAL);
        match &self.read {
            Some(Ok((title, _))) => _ = canvas.text(title, heading, font::HEADING.one_line(), "muted"),
            Some(Err(reason)) => return canvas.notice(inside.cut_top(96.0, 0.0), Tone::Wrong, &reason.on_screen(lang)),
            None => {}
        }

        let mut row = labelled(canvas, &mut inside, lang.tr("homework-for"));
        if let Some(class) = self.classes.get(self.class) {
            let places: Vec<usize> = (0..self.classes.len()).collect();
            let middle = canvas.carousel(row.cut_left(440.0, 0.0), "class", &places, &self.class, Message::Class);
            canvas.chosen_value(middle, &class.name);
        } else {
            canvas.text(lang.tr("homework-no-class"), row, font::BODY, "ink");
        }
        self.draw_the_words(canvas, &mut inside);
        let row = labelled(canvas, &mut inside, lang.tr("homework-target")).cut_left(440.0, 0.0);
        let fewer = control("fewer", Message::Target(self.times - 1)).enabled(self.times > 1);
        let more = control("more", Message::Target(self.times + 1)).enabled(self.times < Goal::HIGHEST_TARGET);
        let middle = canvas.stepper(row, ["minus", "plus"], [fewer, more]);
        canvas.chosen_value(middle, &self.times.to_string());
        let row = labelled(canvas, &mut inside, lang.tr("homework-due")).cut_left(440.0, 0.0);
        let sooner = control("sooner", Message::Due(self.due - Days::new(1)));
        let later = control("later", Message::Due(self.due + Days::new(1)));
        let middle = canvas.arrows(row, [sooner.enabled(self.due > context.platform.clock.today()), later]);
        let weekday = phrase!("weekday", day = self.due.weekday().num_days_from_monday());
        canvas.chosen_value(middle, &format!("{} {}", weekday.get(lang), short_date(self.due, lang)));
        if !self.classes.is_empty() {
            canvas.text(lang.tr("homework-how"), inside, font::BODY, "ink");
        }

        let make = |id: &str, format| control(id, Message::Make(format)).single().enabled(self.words().is_some());
        let one_file = Button::accent(lang.tr("share-file")).icon("share");
        canvas.button_right(&mut footer, one_file, make("share-file", WebFormat::OneFile).main());
        canvas.button_left(
            &mut footer,
            Button::quiet(lang.tr("share-folder")),
            make("share-folder", WebFormat::Folder),
        );
        canvas.button_left(&mut footer, Button::quiet(lang.tr("share-moodle")), make("share-moodle", WebFormat::Scorm));
    }
}
