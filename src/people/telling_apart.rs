//! What each pupil of a class is called on screen, so that no two look alike.

use super::Name;
use crate::words::folded;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShownName {
    /// The teacher's screens show the whole name.
    pub whole: String,
    /// The projector and pupils' devices show the first name, and only as much more as tells two apart.
    pub called: String,
}

fn initial_of(name: &Name) -> Option<char> {
    name.family.chars().find(|letter| letter.is_uppercase()).or(name.family.chars().find(|it| it.is_alphabetic()))
}

/// Each pupil comes with the name that they like to be called by, if it is not their given name.
pub fn tell_apart(pupils: &[(&Name, Option<&str>)]) -> Vec<ShownName> {
    let first_names: Vec<&str> = pupils.iter().map(|(name, liked)| liked.unwrap_or(&name.given)).collect();
    let keys: Vec<String> = first_names.iter().map(|first| folded(first)).collect();
    let families: Vec<String> = pupils.iter().map(|(name, _)| folded(&name.family)).collect();
    let shown = |(place, (name, _)): (usize, &(&Name, Option<&str>))| {
        let first = first_names[place];
        let namesakes = (0..pupils.len()).filter(|other| keys[*other] == keys[place]);
        let (twins, others): (Vec<usize>, Vec<usize>) = namesakes.partition(|it| families[*it] == families[place]);
        let is_its_own = |initial: &char| others.iter().all(|other| initial_of(pupils[*other].0) != Some(*initial));
        let called = match initial_of(name).filter(is_its_own) {
            _ if others.is_empty() => first.to_owned(),
            Some(initial) => format!("{first} {initial}."),
            None => Name::new(first, &name.family).whole(),
        };
        match twins.iter().position(|twin| *twin == place) {
            Some(rank) if twins.len() > 1 => ShownName {
                whole: format!("{} ({})", name.whole(), rank + 1),
                called: format!("{called} ({})", rank + 1),
            },
            _ => ShownName { whole: name.whole(), called },
        }
    };
    pupils.iter().enumerate().map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::people::NameOrder;

    #[test]
    fn the_projector_shows_first_names_and_only_as_much_more_as_tells_two_apart() {
        let list = "Léa Martin;DUPONT Léa;Noé Petit;Ana Silva;Ana Sousa;Lucas 1;Lucas 2;JO LI;Tom Roux;Tom Roux";
        let names: Vec<Name> = list.split(';').map(|whole| Name::split(whole, NameOrder::GivenFirst)).collect();
        let shown = tell_apart(&names.iter().map(|name| (name, None)).collect::<Vec<_>>());
        let called: Vec<&str> = shown.iter().map(|name| &*name.called).collect();
        assert_eq!(called.join(";"), "Léa M.;Léa D.;Noé;Ana Silva;Ana Sousa;Lucas 1;Lucas 2;JO;Tom (1);Tom (2)");
        assert_eq!(shown[9].whole, "Tom Roux (2)");
    }
}
