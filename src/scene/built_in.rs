//! Emoji and Marelle's own drawings, as pictures.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::{Art, Picture, Pictures, drawing};
use crate::words::built_in_art;

/// With this much of each primary, a colour is lost on a white card. Creams and yellows have less blue, and show.
const PALE: u8 = 200;
/// A game can name clocks and numbers without end.
const MOST_KEPT: usize = 5000;

pub fn built_in(name: &str) -> Option<Arc<Picture>> {
    static DECODED: LazyLock<Mutex<Pictures>> = LazyLock::new(Mutex::default);
    let decoded = || DECODED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = decoded().get(name) {
        return Some(known.clone());
    }
    let art = built_in_art(name)?;
    let tree = drawing::read(outlined_where_pale(&art).as_deref().unwrap_or(&art)).ok()?;
    let picture = Arc::new(Picture::of(art.as_bytes(), Art::Vector(tree)));
    let mut decoded = decoded();
    if decoded.len() == MOST_KEPT {
        decoded.clear();
    }
    decoded.insert(name.to_owned(), picture.clone());
    Some(picture)
}

/// A projector washes out a sheep or a cloud. The drawing is laid over a copy whose pale shapes are stroked, so that
/// only its outer edge shows a line. Returns None when nothing in the drawing is pale.
fn outlined_where_pale(svg: &str) -> Option<String> {
    let shapes = svg.split_once(r#"viewBox="0 0 36 36">"#)?.1.strip_suffix("</svg>")?;
    let fills = shapes.split(r#"fill=""#).skip(1).filter_map(|rest| rest.split('"').next());
    let pale: BTreeSet<&str> = fills.filter(|fill| fill.parse().is_ok_and(is_pale)).collect();
    if pale.is_empty() {
        return None;
    }
    let stroke = "{stroke:#66757f;stroke-width:1;stroke-linejoin:round}";
    let style: String = pale.iter().map(|fill| format!(r#".under [fill="{fill}"]{stroke}"#)).collect();
    let content = format!(r#"<style>{style}</style><g class="under">{shapes}</g>{shapes}"#);
    Some(format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-.5 -.5 37 37">{content}</svg>"#))
}

fn is_pale(color: svgtypes::Color) -> bool {
    color.red.min(color.green).min(color.blue) >= PALE
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::{Color, Pixmap, Transform};

    use super::*;
    use crate::words::{PICTURE_TOPICS, drawing_names, pictures_about};

    #[test]
    fn an_emoji_is_found_with_or_without_its_selector() {
        assert!(["🐿️", "🐿", "🐕\u{fe0f}", "1️⃣", "🇫🇷"].iter().all(|text| built_in(text).is_some()));
        assert!(built_in("chien").is_none());
    }

    #[test]
    fn every_single_emoji_can_be_drawn() {
        let letters = ('\u{2000}'..'\u{1faff}').map(String::from).filter(|text| built_in_art(text).is_some());
        let (drawn, lost): (Vec<String>, _) = letters.partition(|text| built_in(text).is_some());
        assert!(drawn.len() > 1300 && lost.is_empty(), "{lost:?}");
    }

    #[test]
    fn every_picture_of_the_tables_and_every_drawing_paints_something() {
        let in_the_tables = (0..PICTURE_TOPICS.len()).flat_map(pictures_about).filter(|name| name.starts_with('@'));
        let names: BTreeSet<String> = in_the_tables.chain(drawing_names().map(|(name, _)| name)).collect();
        assert!(names.len() > 1000);
        for name in names.iter().map(String::as_str).chain(["@7:15", "@0:00", "@1000", "@École-Primaire-x", "@FRIGO"])
        {
            let painted = built_in(name).map(|picture| {
                let Art::Vector(tree) = &*picture.art else { panic!("a drawing expected") };
                let sheet = drawing::painted(tree, 36, 36, Transform::identity()).unwrap();
                sheet.pixels().iter().filter(|pixel| pixel.alpha() > 0).count()
            });
            assert_eq!(painted > Some(100), !name.ends_with("-x"), "{name}");
        }
        assert!(["@", "@25:00", "@7:60", "@7:5", "@10000", "@-1", "@part-moi"].iter().all(|it| built_in(it).is_none()));
    }

    #[test]
    fn the_cats_cream_belly_gets_no_line() {
        assert_eq!(outlined_where_pale(&built_in_art("🐈").unwrap()), None);
    }

    #[test]
    fn a_pale_emoji_has_an_edge_on_white() {
        for text in ["☁️", "🥚", "⚪", "🦷"] {
            let (picture, mut sheet) = (built_in(text).unwrap(), Pixmap::new(148, 148).unwrap());
            let Art::Vector(tree) = &*picture.art else { panic!("a drawing expected") };
            sheet.fill(Color::WHITE);
            resvg::render(tree, Transform::from_scale(4.0, 4.0), &mut sheet.as_mut());
            assert!(sheet.pixels().iter().filter(|pixel| pixel.green() < 150).count() > 300, "{text}");
        }
    }
}
