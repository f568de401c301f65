//! Dice and pawns, so that they look the same in every game.

use resvg::tiny_skia::{PathBuilder, Transform};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::icons::svg_path;
use super::{Canvas, Point, Rect, TextStyle};
use crate::people::{Id, PupilId};

/// A roll shows a new face every 50 ms, over the usual 800.
const FACES_A_ROLL: f32 = 16.0;
const ROLLING_FACES: [i64; 12] = [3, 6, 2, 4, 1, 5, 2, 6, 4, 3, 5, 1];
const SKIPPED_WORDS: [&str; 10] = ["le", "la", "les", "l", "the", "team", "équipe", "groupe", "joueur", "player"];

const THEME_SEAT_COLORS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pawn {
    pub name: String,
    /// The hue picks one of the theme's seat colours, from 1.
    pub hue: usize,
    pub picture: Option<String>,
    /// The mark replaces an initial that another pawn has too.
    #[serde(default)]
    pub mark: Option<String>,
    /// These pupils take turns to speak for the team.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub members: Vec<Member>,
}

/// A member keeps their place in the team for the whole match, since devices go by it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedMember")]
pub struct Member {
    pub id: PupilId,
    /// This is the name that the projector shows.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub called: String,
    /// A pupil who is absent, or has left the class, is not called.
    #[serde(skip)]
    pub is_absent: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum SavedMember {
    /// Saves up to format 3 had only the names of pupils who were in no class.
    Name(String),
    WithAnId {
        id: PupilId,
        #[serde(default)]
        called: String,
    },
}

impl From<SavedMember> for Member {
    fn from(saved: SavedMember) -> Member {
        match saved {
            SavedMember::Name(called) => Member { id: PupilId(Id::of(&[&called])), called, is_absent: false },
            SavedMember::WithAnId { id, called } => Member { id, called, is_absent: false },
        }
    }
}

impl Pawn {
    pub fn present_members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_absent)
    }

    pub fn member_for(&self, turn: usize) -> Option<&Member> {
        self.present_members().nth(turn.checked_rem(self.present_members().count())?)
    }

    pub fn color(&self) -> String {
        format!("seat-{}", self.hue.clamp(1, THEME_SEAT_COLORS))
    }

    pub fn text_color(&self) -> String {
        format!("on-{}", self.color())
    }

    /// « Les Bleus » bears a B, and « Équipe 3 » a 3.
    pub fn initial(&self) -> String {
        self.mark.clone().unwrap_or_else(|| self.first_letters(1))
    }

    fn first_letters(&self, count: usize) -> String {
        let words: Vec<&str> = self.name.split([' ', '\'', '’']).filter(|word| !word.is_empty()).collect();
        let first_kept = words.iter().find(|word| !SKIPPED_WORDS.contains(&&*word.to_lowercase()));
        let word = first_kept.or(words.last()).unwrap_or(&"");
        let letters = word.graphemes(true).take(count).enumerate();
        letters.map(|(index, letter)| if index == 0 { letter.to_uppercase() } else { letter.to_lowercase() }).collect()
    }

    /// Colour must never be all that tells two pawns apart, so they get two letters, or else an initial and the seat.
    pub fn tell_apart(pawns: &mut [Pawn]) {
        for seat in 0..pawns.len() {
            let own = |count| pawns[seat].first_letters(count);
            let is_shared = |count| pawns.iter().filter(|other| other.first_letters(count) == own(count)).count() > 1;
            let longer = if is_shared(2) { format!("{}{}", own(1), seat + 1) } else { own(2) };
            pawns[seat].mark = is_shared(1).then_some(longer);
        }
    }
}

impl<A> Canvas<A> {
    /// A die with no `value` is blank. `rolling` is how far its tumble has gone, from 0 to 1.
    pub fn die(&mut self, area: Rect, value: Option<i64>, rolling: Option<f32>) {
        self.scoped(|canvas| {
            canvas.zoom(area.center(), area.w / 80.0);
            let mut face = value;
            if let Some(progress) = rolling {
                // The offset comes from the die's place, so that dice side by side do not tumble alike.
                let offset = (area.x / area.w.max(1.0)).abs() as usize;
                face = Some(ROLLING_FACES[((progress * FACES_A_ROLL) as usize + offset % 12 * 5) % 12]);
                let left = 1.0 - progress;
                let direction = if offset.is_multiple_of(2) { 1.0 } else { -1.0 };
                canvas.transform(Transform::from_translate(0.0, -14.0 * left * (progress * 9.4).sin().abs()));
                canvas.transform(Transform::from_rotate(direction * 360.0 * left * left));
            }
            let body = Rect::new(-38.5, -38.5, 77.0, 77.0);
            canvas.rect(body.inset(-1.5, -1.5).moved(0.0, if rolling.is_some() { 0.0 } else { 5.0 }), 17.0, "shadow");
            canvas.rect(body, 15.0, "piece");
            canvas.frame(body, 15.0, "on-piece", 3.0);
            match face {
                Some(face @ 1..=6) => {
                    for (least, x, y) in [(2, -19.0, 19.0), (4, 19.0, 19.0), (6, 19.0, 0.0)] {
                        if face >= least {
                            canvas.circle(Point { x, y }, 7.5, "on-piece");
                            canvas.circle(Point { x: -x, y: -y }, 7.5, "on-piece");
                        }
                    }
                    if face % 2 == 1 {
                        canvas.circle(Point::default(), 7.5, "on-piece");
                    }
                }
                Some(face) => {
                    let style = TextStyle::sized(48.0).bold().centered();
                    canvas.text(&face.to_string(), body.inset(6.0, 6.0), style, "on-piece");
                }
                None => {}
            }
        });
    }

    pub fn pawn(&mut self, pawn: &Pawn, center: Point, height: f32) {
        self.scoped(|canvas| {
            canvas.zoom(center, height / 100.0);
            let body = svg_path("M-13 0H13Q15 24 29 39Q32 46 25 46H-25Q-32 46 -29 39Q-15 24 -13 0Z");
            let head = PathBuilder::from_circle(0.0, -15.0, 31.0);
            for part in [&body, &head] {
                canvas.stroke(part.clone(), "piece", 12.0);
            }
            for part in [body, head] {
                canvas.fill(part.clone(), &*pawn.color());
                canvas.stroke(part, "on-piece", 4.0);
            }
            let face = Point { x: 0.0, y: -15.0 };
            if let Some(picture) = &pawn.picture {
                canvas.circle(face, 25.0, "piece");
                canvas.picture(picture, Rect::around(face, 40.0, 40.0));
            } else {
                let style = TextStyle::sized(42.0).bold().centered().one_line();
                canvas.text(&pawn.initial(), Rect::around(face, 48.0, 56.0), style, &*pawn.text_color());
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_initial_tells_teams_apart() {
        let initials = |names: &[&str]| {
            let mut pawns: Vec<Pawn> = names
                .iter()
                .map(|name| Pawn { name: name.to_string(), hue: 1, picture: None, mark: None, members: Vec::new() })
                .collect();
            Pawn::tell_apart(&mut pawns);
            pawns.iter().map(Pawn::initial).collect::<Vec<_>>()
        };
        assert_eq!(initials(&["élise", "Les Bleus", "Équipe 3", "L’Olympique", "Les"]), ["É", "B", "3", "O", "L"]);
        assert_eq!(initials(&["Beagle", "Les Bleus", "Les Blancs", "Moka"]), ["Be", "B2", "B3", "M"]);
    }
}
