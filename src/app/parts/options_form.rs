//! A game's options as a form, built from its manifest.

use crate::board::{Kind, Scalar, Setting, Values};
use crate::content::Kit;
use crate::i18n::Phrase;
use crate::scene::{Field, Rect};
use crate::ui::{Pages, View, control, field, font, gap, height, radius};

const COLUMNS: usize = 2;
const LOWEST_ROW: f32 = 70.0;
const HIGHEST_ROW: f32 = 104.0;

/// A new value for the setting of this name.
#[derive(Clone)]
pub struct Change {
    pub name: String,
    value: NewValue,
}

#[derive(Clone)]
enum NewValue {
    Chosen(Option<Scalar>),
    Typed(String),
}

impl Change {
    pub fn to(name: &str, value: Option<Scalar>) -> Change {
        Change { name: name.into(), value: NewValue::Chosen(value) }
    }

    /// None for no value at all.
    pub fn value_among(&self, settings: &[Setting]) -> Result<Option<Scalar>, Phrase> {
        match &self.value {
            NewValue::Chosen(value) => Ok(value.clone()),
            NewValue::Typed(text) => {
                let setting = settings.iter().find(|setting| setting.name == self.name && !text.trim().is_empty());
                setting.map(|setting| setting.parse(text)).transpose()
            }
        }
    }
}

pub fn shown_options(kit: &Kit) -> Vec<&Setting> {
    // How the question card is answered means nothing in a game that never opens it.
    let asks = kit.code.mentions("quiz.ask");
    let is_useful = |option: &&Setting| {
        option.kind != Kind::Picture
            && (asks || !option.is_the_hosts || ["direction", "tags"].contains(&&*option.name))
            && option.with_cards.is_none_or(|with| with == kit.uses_cards())
    };
    kit.manifest.options.iter().filter(is_useful).collect()
}

pub struct Form<'a, M> {
    pub options: &'a [&'a Setting],
    pub values: &'a Values,
    pub page: usize,
    pub change: fn(Change) -> M,
    pub turn: fn(usize) -> M,
}

impl<M: 'static> Form<'_, M> {
    pub fn draw(&self, canvas: &mut View<M>, panel: Rect) {
        canvas.panel(panel, radius::PANEL);
        let mut inside = panel.inset(gap::USUAL, gap::USUAL);
        let mut heading = inside.cut_top(height::LOW, 0.0);
        let size = COLUMNS * (inside.h / LOWEST_ROW).max(1.0) as usize;
        let pages = Pages { name: "page", wanted: self.page, size, ink: "ink", has_the_wheel: true };
        let shown = pages.draw(canvas, &mut heading, self.options, self.turn);
        canvas.text(canvas.tr("options"), heading, font::HEADING.bold(), "ink");

        let row_height = (inside.h / self.options.len().min(size).div_ceil(COLUMNS) as f32).min(HIGHEST_ROW);
        for row in shown.chunks(COLUMNS) {
            for (option, mut cell) in row.iter().zip(inside.cut_top(row_height, 0.0).grid(COLUMNS, 1, gap::WIDE)) {
                let place = cell.cut_bottom((row_height - gap::MARGIN).min(height::TOUCH), 0.0);
                canvas.line_bottom(&mut cell, option.label.get(canvas.look.lang), font::SMALL.bold(), "muted");
                draw_value(canvas, place, option, self.values.get(&option.name), self.change);
            }
        }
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
    if option.kind != Kind::Text {
        let step = |word: &str, forwards: bool| {
            let next = stepped(option, value, forwards);
            control(format!("{name}-{word}"), change(Change::to(&name, next.clone()))).enabled(next.as_ref() != value)
        };
        let icons =
            if matches!(option.kind, Kind::Integer | Kind::Number) { ["minus", "plus"] } else { ["previous", "next"] };
        area = canvas.stepper(area, icons, [step("previous", false), step("next", true)]);
    }
    match (option.kind, value) {
        (Kind::Boolean, Some(Scalar::Boolean(true))) => canvas.chosen_value(area, canvas.tr("yes")),
        (Kind::Boolean, _) => canvas.chosen_value(area, canvas.tr("no")),
        (Kind::Choice, _) => {
            let chosen = option.values.iter().find(|(known, _)| value.and_then(Scalar::as_text) == Some(known));
            canvas.chosen_value(area, chosen.map_or("—", |(_, label)| label.get(canvas.look.lang)));
        }
        _ => {
            let text = value.map(Scalar::to_string).unwrap_or_default();
            let look =
                Field { value: Some(&text), placeholder: "—", style: Some(font::BODY.centered()), sticky: false };
            let id = format!("{name}-value");
            canvas.field(
                area,
                look,
                field(id, move |text| change(Change { name: name.clone(), value: NewValue::Typed(text) })),
            );
        }
    }
}

/// The next value or the previous one. Choices go round; an option with no default can go back to having no value.
fn stepped(option: &Setting, value: Option<&Scalar>, forwards: bool) -> Option<Scalar> {
    if option.kind == Kind::Boolean {
        return Some(Scalar::Boolean(value != Some(&Scalar::Boolean(true))));
    } else if option.kind == Kind::Choice {
        let choices = option.values.iter().map(|(choice, _)| Some(Scalar::Text(choice.clone())));
        let round: Vec<Option<Scalar>> = choices.chain(option.default.is_none().then_some(None)).collect();
        let index = round.iter().position(|choice| choice.as_ref() == value).unwrap_or(0);
        return round[(index + if forwards { 1 } else { round.len() - 1 }) % round.len()].clone();
    }
    let step = option.step.unwrap_or(1.0);
    let min = option.min.unwrap_or(f64::MIN);
    let number = match value.and_then(Scalar::as_number) {
        None if forwards => step,
        None => return None,
        Some(number) if !forwards && option.default.is_none() && number - step < min => return None,
        Some(number) => number + if forwards { step } else { -step },
    };
    // Rounded, so that three steps of a tenth make 0.3.
    let number = ((number * 1e6).round() / 1e6).min(option.max.unwrap_or(f64::MAX)).max(min);
    Some(if option.kind == Kind::Integer { Scalar::Integer(number as i64) } else { Scalar::Number(number) })
}
