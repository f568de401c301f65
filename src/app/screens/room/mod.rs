//! The room for pupils' devices: how to join it, and who has. It covers the set-up screen or the match.

mod invitation;
mod joined_devices;

use std::net::IpAddr;

use crate::app::context::Context;
use crate::app::screen::{Effect, Effects, Lifecycle, Screen};
use crate::engine::Who;
use crate::i18n::phrase;
use crate::live::RoomCommand;
use crate::remote::Seating;
use crate::scene::Button;
use crate::ui::{View, control, gap, height};

#[derive(Clone)]
pub enum Message {
    Select(Option<Who>),
    Free(Who),
    Remove(Who),
    LetIn(Who),
    Lock(bool),
    MoveTo(IpAddr),
    Page(usize),
    ShowAdvice(bool),
    LetTheRemovedBack,
    InviteARemote,
    HideTheRemotesKey,
    CloseTheRoom,
    Done,
}

#[derive(Default)]
pub struct RoomScreen {
    selected: Option<Who>,
    page: usize,
    shows_the_advice: bool,
    /// The room had this version when it was last drawn.
    version: u64,
}

pub fn open(seating: Seating, _: &Context) -> Effects {
    let cover = move |context: &Context| {
        let Some(open) = &context.room else { return Vec::new() };
        open.room.set_seating(seating);
        vec![Effect::Cover(Box::new(RoomScreen::default()))]
    };
    vec![Effect::Room(RoomCommand::Open), Effect::Go(Box::new(cover))]
}

impl Lifecycle for RoomScreen {
    fn poll(&mut self, context: &Context) -> Effects {
        let Some(open) = &context.room else { return vec![Effect::Uncover] };
        let version = open.room.version();
        if std::mem::replace(&mut self.version, version) == version { Vec::new() } else { vec![Effect::Redraw] }
    }
}

impl Screen for RoomScreen {
    type Message = Message;

    fn update(&mut self, message: Message, context: &Context) -> Effects {
        let Some(open) = &context.room else { return vec![Effect::Uncover] };
        self.selected = None;
        open.room.withdraw_the_remotes_key();
        match message {
            Message::Select(who) => self.selected = who,
            Message::Free(who) => open.room.free(who),
            Message::Remove(who) => open.room.remove(who),
            Message::LetIn(who) => open.room.let_in(who),
            Message::Lock(is_locked) => open.room.lock(is_locked),
            Message::MoveTo(network) => return vec![Effect::Room(RoomCommand::MoveTo(network))],
            Message::Page(page) => self.page = page,
            Message::ShowAdvice(is_shown) => self.shows_the_advice = is_shown,
            Message::LetTheRemovedBack => open.room.let_the_removed_back(),
            Message::InviteARemote => {
                if let Err(error) = open.room.invite_a_remote() {
                    return vec![Effect::Note(phrase!("room-cannot-open", address = open.address, error))];
                }
            }
            Message::HideTheRemotesKey => {}
            Message::CloseTheRoom => return vec![Effect::Room(RoomCommand::Close), Effect::Uncover],
            Message::Done => return vec![Effect::Uncover],
        }
        Vec::new()
    }

    fn view(&mut self, canvas: &mut View<Message>, context: &Context) {
        canvas.look.lang = context.class_lang();
        canvas.scene.background = canvas.color("table");
        let Some(open) = &context.room else { return };
        let mut area = canvas.stage().inset(gap::WIDE, gap::WIDE).at_most(1500.0, 880.0);
        invitation::draw(canvas, area.cut_left(500.0, gap::USUAL), open);
        let mut footer = area.cut_bottom(height::TALL, gap::USUAL);
        self.draw_devices(canvas, area, open);
        let done = control("done", Message::Done).main().key("escape");
        canvas.button_right(&mut footer, Button::accent(canvas.tr("done")).icon("check"), done);
        let is_locked = open.room.is_locked();
        let lock = control("lock", Message::Lock(!is_locked)).single();
        canvas.button_left(&mut footer, Button::toggle(canvas.tr("room-lock"), is_locked).icon("lock"), lock);
        let close_room = control("close-room", Message::CloseTheRoom);
        canvas.button_left(&mut footer, Button::quiet(canvas.tr("room-close")), close_room);
        if let Some(key) = open.room.remote_key() {
            invitation::draw_for_the_remote(canvas, &format!("http://{}/{key}", open.address));
        }
    }
}
