//! The set-up screen before a match: its teams, its class and its options.

mod class_dialog;
mod discovery;
mod list_preview;
mod pawn_picker;
mod planner;
mod roster;
mod roster_message;
mod teams;
mod view;

use std::sync::Arc;

use super::{Plan, Route};
use crate::app::context::Context;
use crate::app::parts::options_form::Change;
use crate::app::parts::print_dialog::{PrintDialog, Step};
use crate::app::parts::rules::Rules;
use crate::app::parts::sharing::{ShareDialog, Sharing};
use crate::app::parts::speech;
use crate::app::preferences::Preference;
use crate::app::printing::PrintOptions;
use crate::app::screen::{Effect, Effects, Lifecycle, Loss, Screen, Status};
use crate::board::Values;
use crate::board::import::{self, ClassList};
use crate::content::{Lineup, LoadedGame, Target, import_pawn, is_a_picture};
use crate::engine::{CardId, Seat};
use crate::i18n::{Phrase, phrase};
use crate::people::PupilId;
use crate::platform::{Location, Pace, Request};
use crate::scene::Pawn;
use crate::store::{Class, Course, Slot};
use crate::ui::View;
use list_preview::{ListPreview, PreviewEdit};
use planner::{PlanEdit, Planner};
use roster::{loose_pupils, seat_the_class};
use roster_message::Roster;
use teams::{Edit, Teams};

const LONGEST_NAME: usize = 40;

#[derive(Clone)]
pub enum Message {
    Edit(Edit),
    Option(Change),
    Dialog(Option<Dialog>),
    Preview(PreviewEdit),
    ShowRules,
    /// Sets whether a click on a pupil marks them absent, rather than move them.
    TakeAttendance(bool),
    /// The file is a pawn's picture, or the class's list.
    File(Location),
    Say(CardId),
    OpenTheRoom,
    Printing(Step),
    AskHowToShare,
    Share(Target, Sharing),
    Request(Request),
    Plan(PlanEdit),
    KeepThePlan,
    /// Unless she is sure, the teacher is asked before a match of this class is given up.
    Start {
        is_sure: bool,
    },
    Home,
}

#[derive(Clone)]
pub enum Dialog {
    Pawn(Seat),
    Class,
    GiveUp,
    /// Shows all the options, at this page.
    Options(usize),
    List(Box<ListPreview>),
    Pupil(PupilId),
    /// Shows the cards one by one, from this one.
    Discovery(usize),
    Rules(Rules),
    Print(PrintDialog),
    Share(Box<ShareDialog>),
}

pub struct Setup {
    game: LoadedGame,
    plan: Plan,
    lineup: Lineup,
    options: Values,
    planner: Option<Planner>,
    cards: Vec<CardId>,
    dialog: Option<Dialog>,
    classes: Vec<Class>,
    /// These are the lineup's pupils, whether or not they are in one of the classes.
    pupils: Class,
    can_open_a_list: bool,
    is_taking_attendance: bool,
    earlier_teams: Vec<Teams>,
    obstacle: Option<Phrase>,
    /// A warning says what will not go as the options say.
    warning: Option<Phrase>,
    /// A refusal says why what was last typed was not taken.
    refusal: Option<Phrase>,
    /// The room had this version when it was last drawn.
    room_version: Option<u64>,
}

fn as_a_name(typed: &str) -> Option<String> {
    let name: String = typed.trim().chars().take(LONGEST_NAME).collect();
    (!name.is_empty()).then_some(name)
}

/// Teams that the plan gives start at once. Otherwise the screen opens with those that last played.
pub fn begin(game: LoadedGame, mut plan: Plan, context: &Context) -> Effects {
    let lang = context.class_lang();
    let settings = &context.preferences.settings;
    plan.start.kept = Slot::of(&game, &context.platform).kept().unwrap_or(plan.start.kept);
    let mut lineup = match Lineup::given(&game, plan.players.as_deref(), &plan.set, lang) {
        Ok(lineup) => lineup,
        Err(message) => return vec![Effect::Failure(Some(game.folder.problem(message)))],
    };
    if plan.players.is_some() {
        lineup.class.clone_from(&plan.class);
        return vec![Route::Play(game, lineup, plan).go()];
    }
    settings.recall(&mut lineup, &game, lang);
    settings.recall_the_verbs(&mut lineup, &game, &context.platform);
    lineup.resize(plan.teams.unwrap_or(lineup.players.len()), &game, lang);
    let seated = lineup.players.len();
    if game.uses_cards()
        && let Some(class) = settings.class.as_ref().and_then(|id| Class::find(id, &context.platform))
    {
        seat_the_class(&mut lineup, &class, &game, lang);
    }
    settings.name_from(seated, &mut lineup);
    open(game, lineup, plan, context)
}

pub fn open(game: LoadedGame, lineup: Lineup, plan: Plan, context: &Context) -> Effects {
    let (classes, problems) = Class::all(&context.platform);
    let mut setup = Setup {
        planner: (plan.wants_a_lesson && game.uses_cards()).then(|| Planner::new(&game, context)),
        game,
        plan,
        pupils: loose_pupils(&lineup, context),
        lineup,
        options: Values::new(),
        cards: Vec::new(),
        dialog: None,
        classes,
        can_open_a_list: context.abilities.read_a_class_list.is_some(),
        is_taking_attendance: false,
        earlier_teams: Vec::new(),
        obstacle: None,
        warning: None,
        room_version: None,
        refusal: problems.first().map(|problem| problem.with_its_file()),
    };
    // After a match, another window may have changed the class.
    if let Some(id) = setup.lineup.class.clone() {
        match setup.classes.iter().find(|class| class.id == id) {
            Some(class) => setup.pupils = class.clone(),
            None => setup.pick(None, context),
        }
    }
    setup.refresh(context);
    vec![Effect::show(setup)]
}

impl Screen for Setup {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Effects {
        self.refusal = None;
        match message {
            Message::Edit(edit) => self.edit(edit, context),
            Message::Option(change) => {
                self.refusal = self.set_option(change).err();
                self.refresh(context);
            }
            Message::Dialog(dialog) => {
                self.follow_the_class(context);
                self.dialog = dialog;
                self.refresh(context);
            }
            Message::Preview(edit) => {
                if let Some(Dialog::List(preview)) = &mut self.dialog {
                    preview.edit(edit, &self.pupils);
                }
            }
            Message::TakeAttendance(is_on) => self.is_taking_attendance = is_on,
            Message::ShowRules => match Rules::of(&self.game, &self.lineup.settings(&self.game)) {
                Ok(rules) => self.dialog = Some(Dialog::Rules(rules)),
                Err(problem) => return vec![Effect::Failure(Some(problem))],
            },
            Message::File(file) => {
                if let Err(message) = self.take_file(&file, context) {
                    return vec![file.problem(message).into()];
                }
            }
            Message::Say(card) => return speech::say(&self.game.board.cards[card], Pace::Usual, &self.game, context),
            Message::OpenTheRoom => return vec![Route::Room(context.seating(&self.lineup, &self.game)).go()],
            Message::Printing(Step::Show(dialog)) => self.dialog = dialog.map(Dialog::Print),
            Message::Printing(Step::Preview(options)) => {
                let dialog = PrintDialog::of(&self.game, &self.lineup, self.plan.start.seed, options, context);
                self.dialog = dialog.map(Dialog::Print);
            }
            Message::Printing(Step::Print(options)) => return self.print(options, context),
            Message::AskHowToShare => {
                let open = context.abilities.open_the_share_dialog;
                self.dialog = open.map(|open| Dialog::Share(open(self.as_a_target(), context)));
            }
            Message::Share(target, way) => {
                self.dialog = None;
                return Vec::from_iter(context.abilities.share.map(|share| share(target, way, context)));
            }
            Message::Request(request) => return vec![request.into()],
            Message::Plan(edit) => self.planner.iter_mut().for_each(|planner| planner.edit(edit.clone())),
            Message::KeepThePlan => return self.keep_the_plan(context),
            Message::Start { is_sure: false } if self.would_give_up(context) => self.dialog = Some(Dialog::GiveUp),
            Message::Start { .. } => return self.start(context),
            Message::Home => return vec![Route::Home().leave()],
        }
        self.call_the_roll(context);
        self.follow_with_the_plan(context)
    }

    fn view(&mut self, canvas: &mut View<Message>, context: &Context) {
        canvas.look = context.class_look(&self.game);
        self.draw(canvas, context);
    }

    fn paste(&self, text: &str, field: Option<&str>) -> Option<Message> {
        let is_a_list = text.trim().contains('\n') || (field.is_none() && !text.trim().is_empty());
        if !is_a_list || matches!(self.dialog, Some(Dialog::Rules(_) | Dialog::Pupil(_))) {
            return None;
        }
        let is_added = field == Some(class_dialog::ADD_PUPILS);
        let roster =
            if is_added { Roster::AddTyped(text.into()) } else { Roster::List(ClassList::of_text(text, true)) };
        Some(Message::Edit(Edit::Roster(roster)))
    }

    fn file(&self, file: &Location) -> Option<Message> {
        let is_choosing_a_class = matches!(self.dialog, Some(Dialog::Class | Dialog::List(_)));
        (is_choosing_a_class || is_a_picture(file)).then(|| Message::File(file.clone()))
    }
}

impl Lifecycle for Setup {
    fn enter(&mut self, context: &Context) -> Effects {
        self.follow_with_the_plan(context)
    }

    fn poll(&mut self, context: &Context) -> Effects {
        let version = context.room.as_ref().map(|open| open.room.version());
        if std::mem::replace(&mut self.room_version, version) == version {
            return self.follow_with_the_plan(context);
        }
        let latecomers = context.room.as_ref().map(|open| open.room.take_the_latecomers()).unwrap_or_default();
        if !latecomers.is_empty() {
            self.change_the_pupils(context, |class| class.absent.retain(|id| !latecomers.contains(id)));
        }
        self.call_the_roll(context);
        vec![Effect::Redraw]
    }

    fn reload(&mut self, game: LoadedGame, context: &Context) -> Effects {
        self.game = game;
        self.refresh(context);
        Vec::new()
    }

    /// Names prepared before the lesson are kept, even if no match starts.
    fn leave(&mut self, context: &Context) -> Effects {
        let teams = Preference::Teams {
            lineup: self.lineup.clone().into(),
            game: self.game.clone().into(),
            lang: context.class_lang(),
        };
        vec![Effect::Prefer(teams)]
    }

    fn status(&self) -> Status<'_> {
        // Pupils with no class are kept nowhere.
        let has_loose_pupils = self.lineup.class.is_none() && !self.lineup.teams().concat().is_empty();
        let is_busy = self.planner.as_ref().is_some_and(Planner::is_working);
        Status { unsaved: has_loose_pupils.then_some(Loss::Pupils), is_busy, ..Status::default() }
    }
}

impl Setup {
    fn follow_with_the_plan(&mut self, context: &Context) -> Effects {
        let has_changed =
            self.planner.as_mut().is_some_and(|planner| planner.follow(&self.game, &self.lineup, context));
        Vec::from_iter(has_changed.then_some(Effect::Redraw))
    }

    fn would_give_up(&self, context: &Context) -> bool {
        match self.planner {
            Some(_) => Course::paused(self.lineup.class.as_deref(), &context.platform).is_some(),
            None => self.plan.match_given_up(&self.lineup).is_some(),
        }
    }

    fn start(&self, context: &Context) -> Effects {
        let Some(planner) = &self.planner else {
            return vec![Route::Play(self.game.clone(), self.lineup.clone(), self.plan.clone()).go()];
        };
        let course = Course::begin(&self.game, &self.lineup, planner.steps.clone(), &context.platform);
        let lesson = course.map(|course| Route::Lesson(course.into()).go());
        [Effect::Prefer(Preference::LessonMinutes(planner.minutes))].into_iter().chain(lesson).collect()
    }

    fn keep_the_plan(&mut self, context: &Context) -> Effects {
        let (Some(planner), Some(write)) = (&self.planner, context.abilities.write_the_steps) else {
            return Vec::new();
        };
        match write(&self.game, &planner.steps, &context.platform) {
            Ok(file) if Some(&file) == self.game.board_file.as_ref() => vec![Effect::GoodNews(phrase!("lesson-kept"))],
            // One of Marelle's own boards has been copied, and the copy is the one to go on with.
            Ok(copy) => vec![Effect::GoodNews(phrase!("lesson-kept")), Effect::Watch(Some(Target::of_board(copy)))],
            Err(problem) => vec![problem.into()],
        }
    }

    /// Call this after the lineup or the files have changed.
    fn refresh(&mut self, context: &Context) {
        let game = &self.game;
        self.lineup.resize(self.lineup.players.len(), game, context.class_lang());
        self.lineup.seat(&self.pupils);
        let options = &mut self.lineup.options;
        options.retain(|name, value| game.manifest.parse_options(&[(name.clone(), value.to_string())]).is_ok());
        Pawn::tell_apart(&mut self.lineup.players);
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Pawn(seat) if *seat >= self.lineup.players.len()));
        let settings = self.lineup.settings(game);
        self.cards = (0..game.board.cards.len()).filter(|card| !settings.board.cards[*card].removed).collect();
        self.options = settings.options;
        let problems = self.lineup.problems(game);
        let first = |is_error| Some(problems.iter().find(|problem| problem.is_error() == is_error)?.message.clone());
        self.obstacle = first(true);
        self.warning = first(false);
    }

    fn as_a_target(&self) -> Target {
        let board = self.game.board_file.clone().and_then(|file| Target::of_board(file).board);
        let set = self.lineup.options.iter().map(|(name, value)| (name.clone(), value.to_string())).collect();
        Target { board, game: Some(self.game.folder.clone()), set }
    }

    fn call_the_roll(&self, context: &Context) {
        if let Some(open) = &context.room {
            open.room.set_seating(context.seating(&self.lineup, &self.game));
        }
    }

    /// Prints with these options and the coming match's seed, so that the paper is what the screen will show.
    fn print(&mut self, options: PrintOptions, context: &Context) -> Effects {
        self.dialog = None;
        let Some(print) = context.abilities.print else { return Vec::new() };
        let (game, lineup, seed) = (self.game.clone(), self.lineup.clone(), self.plan.start.seed);
        let (lang, platform) = (context.class_lang(), context.platform.clone());
        vec![Effect::run(move || print(&game, &lineup, seed, lang, &options, &platform))]
    }

    fn set_option(&mut self, change: Change) -> Result<(), Phrase> {
        let manifest = &self.game.manifest;
        let value = change.value_among(&manifest.options)?;
        let Lineup { options, cleared, .. } = &mut self.lineup;
        options.remove(&change.name);
        cleared.remove(&change.name);
        if let Some(value) = value {
            // Choosing a preset shows its own values, not those tried before it.
            if change.name == "preset"
                && let Some(preset) = manifest.preset(&value)
            {
                options.retain(|option, _| !preset.contains_key(option));
            }
            options.insert(change.name, value);
        } else if manifest.options.iter().any(|option| option.name == change.name && option.default.is_none()) {
            cleared.insert(change.name);
        }
        Ok(())
    }

    fn take_file(&mut self, file: &Location, context: &Context) -> Result<(), Phrase> {
        let edit = if is_a_picture(file) {
            let Some(Dialog::Pawn(seat)) = self.dialog else { return Err(phrase!("setup-pick-a-pawn")) };
            let (name, picture) = import_pawn(file, &context.platform)?;
            Arc::make_mut(&mut self.game.pictures).insert(name.clone(), Arc::new(picture));
            Edit::Picture(seat, Some(name))
        } else {
            let read = context.abilities.read_a_class_list.ok_or_else(|| phrase!("class-list-unreadable"))?;
            Edit::Roster(Roster::List(Ok(read(&file.read(import::MOST_MB)?)?)))
        };
        self.edit(edit, context);
        Ok(())
    }
}
