//! A builder with some of its sentences. The teacher picks chunks, to rewrite one or to keep several apart.

use super::builder_table;
use crate::i18n::phrase;
use crate::scene::{Button, Rect};
use crate::ui::{Pages, View, control, field, font, gap, height};
use crate::words::{Band, Chunk, LONGEST_CHUNK, MOST_BANDS, add_missing, sentence_along};

const SAMPLES: usize = 3;
const SAMPLE_ROW: f32 = 30.0;

#[derive(Clone, Default)]
pub struct BuilderEditor {
    page: usize,
    /// This many lots of sample sentences have been seen.
    round: usize,
    picked: Vec<Chunk>,
}

#[derive(Clone)]
pub enum Step {
    Page(usize),
    OtherSentences,
    Pick(Chunk),
    /// No sentence is to have all the picked chunks. One that is picked alone leaves the table.
    Strike,
    Text(String),
    Meaning(String),
}

impl Step {
    pub fn changes_the_table(&self) -> bool {
        matches!(self, Step::Strike | Step::Text(_) | Step::Meaning(_))
    }
}

impl BuilderEditor {
    pub fn take(&mut self, step: Step, bands: &mut Vec<Band>) {
        let cut = |text: String| text.trim().chars().take(LONGEST_CHUNK).collect::<String>();
        match step {
            Step::Page(page) => self.page = page,
            Step::OtherSentences => self.round += 1,
            Step::Pick(chunk) if self.picked.contains(&chunk) => self.picked.retain(|other| *other != chunk),
            Step::Pick(chunk) => self.picked.push(chunk),
            Step::Strike => *bands = struck(bands, &std::mem::take(&mut self.picked)),
            Step::Text(text) if text.trim().is_empty() => {}
            Step::Text(text) => self.rewrite(bands, |chunk| {
                // The picture was that of other words.
                if chunk.text != text.trim() {
                    *chunk = Chunk { text: cut(text), picture: None, ..chunk.clone() };
                }
            }),
            Step::Meaning(text) => {
                self.rewrite(bands, |chunk| chunk.meaning = Some(cut(text)).filter(|it| !it.is_empty()))
            }
        }
    }

    fn rewrite(&mut self, bands: &mut [Band], edit: impl FnOnce(&mut Chunk)) {
        let [picked] = &mut self.picked[..] else { return };
        let old = picked.clone();
        edit(picked);
        for chunk in bands.iter_mut().flat_map(|band| &mut band.columns).flatten().filter(|chunk| **chunk == old) {
            chunk.clone_from(picked);
        }
    }

    pub fn draw<M: 'static>(&self, canvas: &mut View<M>, mut area: Rect, bands: &[Band], send: fn(Step) -> M) {
        let lang = canvas.look.lang;
        let mut tools = area.cut_bottom(height::LOW, gap::TIGHT);
        let mut samples = area.cut_bottom(SAMPLES as f32 * SAMPLE_ROW, gap::HAIR);
        let pages = builder_table::pages_of(bands, (area.h / height::LOW) as usize);
        let mut heading = samples.cut_right(samples.w.min(250.0), gap::TIGHT);
        let other = control("other-sentences", send(Step::OtherSentences));
        canvas.button_in(
            heading.cut_bottom(height::LOW, 2.0),
            Button::quiet(lang.tr("builder-other-sentences")),
            other,
        );
        let page = Pages::new("bands", self.page, 1).draw(canvas, &mut heading, &pages, |page| send(Step::Page(page)));
        let page = page.first().map_or(&[][..], Vec::as_slice);
        let mut number = 0;
        builder_table::draw(canvas, area, page, height::MEDIUM, |canvas, cell, chunk| {
            number += 1;
            let pick = control(format!("chunk-{number}"), send(Step::Pick(chunk.clone()))).text(&chunk.text).single();
            if canvas.area(cell, pick) || self.picked.contains(chunk) {
                canvas.rect(cell, gap::HAIR, "warning-tint");
            }
            if self.picked.contains(chunk) {
                canvas.frame(cell, gap::HAIR, "ink", 2.5);
            }
        });
        for sentence in self.samples(page) {
            canvas.text(&sentence, samples.cut_top(SAMPLE_ROW, 0.0), font::for_a_name(font::BODY).one_line(), "ink");
        }
        let strike = control("strike", send(Step::Strike)).single();
        match &self.picked[..] {
            [] => {
                let count = bands.iter().map(Band::combinations).fold(0, u64::saturating_add);
                let words = phrase!("builder-sentences", count = count as usize) + phrase!("builder-hint");
                canvas.text(words.get(lang), tools, font::SMALL, "muted");
            }
            [chunk] => {
                canvas.button_right(&mut tools, Button::quiet("").icon("bin"), strike);
                let text = field("chunk-text", move |text| send(Step::Text(text)));
                canvas.field_in(tools.cut_left(tools.w / 2.0, gap::TIGHT), &chunk.text, "", text);
                let meaning = field("chunk-meaning", move |text| send(Step::Meaning(text)));
                canvas.field_in(
                    tools,
                    chunk.meaning.as_deref().unwrap_or_default(),
                    lang.tr("builder-meaning"),
                    meaning,
                );
            }
            picked => {
                let changes = struck(bands, picked) != bands;
                let words = if changes { lang.tr("builder-keep-apart") } else { lang.tr("builder-never-meet") };
                canvas.button_in(tools, Button::plain(words).icon("cross"), strike.enabled(changes));
            }
        }
    }

    fn samples(&self, page: &[Band]) -> Vec<String> {
        let mut samples = Vec::new();
        for turn in (self.round * SAMPLES..).take(SAMPLES) {
            let Some(place) = turn.checked_rem(page.len()) else { break };
            add_missing(&mut samples, [sentence_along(&page[place].path(turn / page.len()))]);
        }
        samples
    }
}

fn struck(bands: &[Band], together: &[Chunk]) -> Vec<Band> {
    let narrower: Vec<Band> = bands.iter().flat_map(|band| band.without(together)).collect();
    if together.is_empty() || narrower.len() > MOST_BANDS { bands.to_vec() } else { narrower }
}
