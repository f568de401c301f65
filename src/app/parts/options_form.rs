//! A game's options as a form, built from its manifest.

use crate::board::{Kind, Scalar, Setting, VERB_OPTIONS, Values};
use crate::content::LoadedGame;
use crate::i18n::Phrase;
use crate::scene::{Button, Control, Field, Rect};
use crate::ui::{Pages, View, control, field, font, gap, height};
use crate::words::add_missing;

const COLUMNS: usize = 3;
const LOWEST_ROW: f32 = 72.0;
const HIGHEST_ROW: f32 = 104.0;

#[derive(Clone)]
pub struct Change {
    pub name: String,
    value: NewValue,
}

#[derive(Clone)]
enum NewValue {
    Chosen(Option<Scalar>),
    Typed(String),
    /// The screen is to ask for a picture.
    ToPick,
}

impl Change {
    pub fn to(name: &str, value: Option<Scalar>) -> Change {
        Change { name: name.into(), value: NewValue::Chosen(value) }
    }

    pub fn asks_for_a_picture(&self) -> bool {
        matches!(self.value, NewValue::ToPick)
    }

    pub fn value_among(&self, settings: &[Setting]) -> Result<Option<Scalar>, Phrase> {
        match &self.value {
            NewValue::Chosen(value) => Ok(value.clone()),
            NewValue::ToPick => Ok(None),
            NewValue::Typed(text) => {
                let setting = settings.iter().find(|setting| setting.name == self.name && !text.trim().is_empty());
                setting.map(|setting| setting.parse(text)).transpose()
            }
        }
    }
}

pub fn shown_options(game: &LoadedGame) -> Vec<&Setting> {
    let can_be_conjugated = game.board.can_be_conjugated() || game.board.options.contains_key("conjugate");
    let may_have_verbs = can_be_conjugated || game.board.has_verbs();
    let is_useful = |option: &&Setting| {
        // A map has a dialog of its own.
        game.manifest.lists.iter().all(|list| list.map.as_ref() != Some(&option.name))
            && (!option.is_the_hosts || game.honours(&option.name))
            && !(option.is_the_hosts && option.name == "conjugate" && !can_be_conjugated)
            && !(option.is_the_hosts && VERB_OPTIONS.contains(&&*option.name) && !may_have_verbs)
            && !(option.is_the_hosts && option.name == "tags" && game.board.tags().is_empty())
            && option.with_cards.is_none_or(|with| with == game.uses_cards())
    };
    game.manifest.options.iter().filter(is_useful).collect()
}

/// Returns what a match can give to an option that is a picture: those of the game's folder, and of its board.
pub fn pictures_on_offer(game: &LoadedGame) -> Vec<&str> {
    const MOST: usize = 60;
    let is_a_picture_option =
        |name: &String| game.manifest.options.iter().any(|it| it.name == *name && it.kind == Kind::Picture);
    let chosen = game.board.options.iter().filter(|(name, _)| is_a_picture_option(name));
    let mut pictures: Vec<&str> = chosen.filter_map(|(_, value)| value.as_text()).collect();
    let mut files: Vec<&str> = game.pictures.keys().map(String::as_str).collect();
    files.sort_unstable();
    let on_cards = game.board.cards.iter().filter_map(|card| card.picture.as_deref());
    add_missing(&mut pictures, files.into_iter().chain(on_cards).take(MOST));
    pictures
}

pub struct Form<'a, M> {
    pub options: &'a [&'a Setting],
    pub values: &'a Values,
    /// The arrows of the option `tags` go through these tags of the board.
    pub tags: &'a [&'a String],
    /// The arrows of a picture go through these. With None, a press asks for a picker.
    pub pictures: Option<&'a [&'a str]>,
    pub change: fn(Change) -> M,
}

impl<M: 'static> Form<'_, M> {
    /// Draws the form as a dialog, and returns its footer.
    pub fn open(&self, canvas: &mut View<M>, page: usize, show: impl Fn(Option<usize>) -> M) -> Rect {
        let mut inside = canvas.bare_dialog(1200.0, 688.0);
        let footer = canvas.done_button(&mut inside, control("done", show(None)));
        let mut heading = inside.cut_top(height::LOW, 0.0);
        let size = COLUMNS * (inside.h / LOWEST_ROW) as usize;
        let pages = Pages::new("page", page, size);
        let options = pages.draw(canvas, &mut heading, self.options, |page| show(Some(page)));
        canvas.text(canvas.tr("options"), heading, font::HEADING.bold(), "ink");
        let rows = self.options.len().min(size).div_ceil(COLUMNS);
        inside.h = inside.h.min(rows as f32 * HIGHEST_ROW);
        for (option, cell) in options.iter().zip(inside.grid(COLUMNS, rows, 0.0)) {
            let mut cell = cell.inset(gap::TIGHT, 0.0);
            let place = cell.cut_bottom((cell.h - gap::MARGIN).clamp(height::LOW, height::TOUCH), 0.0);
            canvas.line_bottom(&mut cell, option.label.get(canvas.look.lang), font::SMALL.bold(), "muted");
            self.draw_one(canvas, place, option);
        }
        footer
    }

    pub fn list(&self, canvas: &mut View<M>, area: &mut Rect) {
        for option in self.options {
            let mut row = area.cut_top(height::TOUCH, gap::USUAL);
            let place = row.cut_left(row.w * 0.4, gap::TIGHT);
            canvas.text(option.label.get(canvas.look.lang), place, font::BODY.bold(), "muted");
            self.draw_one(canvas, row, option);
        }
    }

    /// Nothing shows, but a script can still press their controls by name.
    pub fn offer_unseen(&self, canvas: &mut View<M>) {
        let mut scratch = canvas.blank();
        for option in self.options {
            self.draw_one(&mut scratch, canvas.stage(), option);
        }
        let unseen = scratch.scene.controls.into_iter().map(|control| Control { area: None, ..control });
        canvas.scene.controls.extend(unseen);
    }

    fn draw_one(&self, canvas: &mut View<M>, mut area: Rect, option: &Setting) {
        let value = self.values.get(&option.name);
        if let (Kind::Picture, Some(pictures)) = (option.kind, self.pictures) {
            let mut cycle = vec![option.default.clone()];
            add_missing(&mut cycle, pictures.iter().map(|name| Some(Scalar::Text((*name).into()))));
            let choose = |picture| (self.change)(Change::to(&option.name, picture));
            let middle = canvas.carousel(area, &option.name, &cycle, &value.cloned(), choose);
            return canvas.picture(value.and_then(Scalar::as_text).unwrap_or_default(), middle);
        } else if option.name == "tags" && option.is_the_hosts {
            let tags = [""].into_iter().chain(self.tags.iter().map(|tag| tag.as_str()));
            let cycle: Vec<_> = tags.map(|tag| Some(Scalar::Text(tag.into()))).collect();
            area = canvas.carousel(area, "tags", &cycle, &value.cloned(), |tag| (self.change)(Change::to("tags", tag)));
        }
        draw_value(canvas, area, option, value, self.change);
    }
}

pub fn draw_value<M: 'static>(
    canvas: &mut View<M>,
    mut area: Rect,
    option: &Setting,
    value: Option<&Scalar>,
    change: fn(Change) -> M,
) {
    let name = option.name.clone();
    if option.kind == Kind::Picture {
        let pick = control(format!("{name}-pick"), change(Change { name, value: NewValue::ToPick }));
        canvas.picture(value.and_then(Scalar::as_text).unwrap_or_default(), area.cut_left(area.h, gap::TIGHT));
        return canvas.button_in(area, Button::quiet(canvas.tr("workshop-choose-a-picture")).icon("picture"), pick);
    } else if option.kind != Kind::Text {
        let step = |word: &str, forwards: bool| {
            let next = stepped(option, value, forwards);
            control(format!("{name}-{word}"), change(Change::to(&name, next.clone()))).enabled(next.as_ref() != value)
        };
        if option.kind == Kind::Boolean {
            canvas.scene.controls.push(step("previous", false));
            return canvas.switch(area, value == Some(&Scalar::Boolean(true)), step("next", true).single());
        }
        let icons =
            if matches!(option.kind, Kind::Integer | Kind::Number) { ["minus", "plus"] } else { ["previous", "next"] };
        area = canvas.stepper(area, icons, [step("previous", false), step("next", true)]);
    }
    if option.kind == Kind::Choice {
        let chosen = option.values.iter().find(|(known, _)| value.and_then(Scalar::as_text) == Some(known));
        return canvas.chosen_value(area, chosen.map_or("—", |(_, label)| label.get(canvas.look.lang)));
    }
    let text = value.map(Scalar::to_string).unwrap_or_default();
    let look = Field { value: Some(&text), placeholder: "—", style: Some(font::BODY.centered()), ..Field::default() };
    let id = format!("{name}-value");
    let typed = move |text| change(Change { name: name.clone(), value: NewValue::Typed(text) });
    canvas.field(area, look, field(id, typed));
}

/// Choices go round, and an option with no default can go back to having no value.
fn stepped(option: &Setting, value: Option<&Scalar>, forwards: bool) -> Option<Scalar> {
    if option.kind == Kind::Boolean {
        return Some(Scalar::Boolean(value != Some(&Scalar::Boolean(true))));
    } else if option.kind == Kind::Choice {
        let mut cycle: Vec<_> = option.values.iter().map(|(choice, _)| Some(Scalar::Text(choice.clone()))).collect();
        if option.default.is_none() {
            cycle.push(None);
        }
        let index = cycle.iter().position(|choice| choice.as_ref() == value).unwrap_or(0);
        return cycle[(index + if forwards { 1 } else { cycle.len() - 1 }) % cycle.len()].clone();
    }
    let step = option.step.unwrap_or(1.0);
    let min = option.min.unwrap_or(f64::MIN);
    let number = match value.and_then(Scalar::as_number) {
        None if forwards => step,
        None => return None,
        Some(number) if !forwards && option.default.is_none() && number - step < min => return None,
        Some(number) => number + if forwards { step } else { -step },
    };
    // The number is rounded, so that three steps of a tenth make 0.3.
    let number = ((number * 1e6).round() / 1e6).min(option.max.unwrap_or(f64::MAX)).max(min);
    Some(if option.kind == Kind::Integer { Scalar::Integer(number as i64) } else { Scalar::Number(number) })
}
