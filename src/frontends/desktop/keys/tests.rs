//! The sequences here are those that miniquad 0.4.11's source produces, for each system and layout.

use KeyCode::*;
use System::*;

use super::*;

const NONE: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const SHIFT: KeyMods = KeyMods { shift: true, ..NONE };
const CTRL: KeyMods = KeyMods { ctrl: true, ..NONE };
const COMMAND: KeyMods = KeyMods { logo: true, ..NONE };
const OPTION: KeyMods = KeyMods { alt: true, ..NONE };
const ALT_GR: KeyMods = KeyMods { ctrl: true, alt: true, ..NONE };

const SYSTEMS: [System; 3] = [X11, Windows, MacOs];
/// Where each has its A, Z, W and Y, as QWERTY positions.
const LAYOUTS: [(&str, [KeyCode; 4]); 3] = [("AZERTY", [Q, W, Z, Y]), ("QWERTZ", [A, Y, W, Z]), ("US", [A, Z, W, Y])];
const LETTERS: [(char, KeyCode); 4] = [('a', A), ('z', Z), ('w', W), ('y', Y)];

impl Keys {
    fn hold(&mut self, code: KeyCode, characters: &str, modifiers: KeyMods, repeat: bool) {
        let type_them = |keys: &mut Keys| characters.chars().for_each(|typed| keys.character(typed, modifiers, repeat));
        if self.system == X11 {
            type_them(self);
            self.down(code, modifiers, repeat);
        } else {
            self.down(code, modifiers, repeat);
            type_them(self);
        }
    }

    fn tap(&mut self, code: KeyCode, characters: &str, modifiers: KeyMods) {
        self.hold(code, characters, modifiers, false);
        self.up(code);
    }

    /// Text in quotes, `+` for a key going down, `*` for a repeat, and `-` for one coming up.
    fn told(&mut self) -> String {
        let word = |stroke| match stroke {
            Stroke::Paste => "paste".to_owned(),
            Stroke::Event(Event::Text(text)) => format!("'{text}'"),
            Stroke::Event(Event::KeyDown { name, repeat }) => format!("{}{name}", if repeat { '*' } else { '+' }),
            Stroke::Event(Event::KeyUp(name)) => format!("-{name}"),
            other => panic!("{other:?}"),
        };
        self.take().into_iter().map(word).collect::<Vec<_>>().join(" ")
    }

    fn typed(&mut self) -> String {
        self.told().split('\'').skip(1).step_by(2).collect()
    }
}

/// Each letter on each layout and system, with the code that it comes under.
fn each_letter(check: impl Fn(Keys, char, KeyCode, &str)) {
    for system in SYSTEMS {
        for (layout, places) in LAYOUTS {
            for ((letter, symbol), place) in LETTERS.into_iter().zip(places) {
                check(Keys::new(system), letter, if system == X11 { symbol } else { place }, layout);
            }
        }
    }
}

#[test]
fn a_letter_goes_down_repeats_and_comes_up_under_its_own_name() {
    each_letter(|mut keys, letter, code, layout| {
        keys.hold(code, &letter.to_string(), NONE, false);
        keys.hold(code, &letter.to_string(), NONE, true);
        keys.up(code);
        assert_eq!(keys.told(), "'x' +x 'x' *x -x".replace('x', &letter.to_string()), "{layout} on {:?}", keys.system);
    });
}

#[test]
fn a_shortcut_goes_by_the_letter_on_the_key() {
    each_letter(|mut keys, letter, code, layout| {
        let control = char::from(letter as u8 - b'a' + 1);
        let ways = match keys.system {
            X11 => vec![(letter, CTRL)],
            Windows => vec![(control, CTRL)],
            MacOs => vec![(letter, COMMAND), (control, CTRL)],
        };
        for (character, modifiers) in ways {
            keys.down(LeftControl, modifiers, false);
            keys.tap(code, &character.to_string(), modifiers);
            keys.up(LeftControl);
            let expected = if "az".contains(letter) { format!("+ctrl-{letter}") } else { String::new() };
            assert_eq!(keys.told(), expected, "{layout} on {:?}", keys.system);
        }
    });
}

#[test]
fn paste_is_asked_for_once_even_in_another_alphabet() {
    for (system, character, modifiers) in
        [(X11, "v", CTRL), (X11, "м", CTRL), (Windows, "\u{16}", CTRL), (MacOs, "v", COMMAND)]
    {
        let mut keys = Keys::new(system);
        keys.hold(V, character, modifiers, false);
        keys.hold(V, character, modifiers, true);
        assert_eq!(keys.told(), "paste", "{system:?}");
    }
}

#[test]
fn enter_counts_while_the_last_letter_is_still_down() {
    for system in SYSTEMS {
        let mut keys = Keys::new(system);
        keys.hold(T, "t", NONE, false);
        keys.hold(Enter, "\r", NONE, false);
        keys.up(T);
        keys.up(Enter);
        keys.tap(Left, if system == MacOs { "\u{f702}" } else { "" }, NONE);
        assert_eq!(keys.told(), "'t' +t +enter -t -enter +left -left", "{system:?}");
    }
}

#[test]
fn every_key_comes_up_when_the_focus_goes_and_counts_when_it_is_back() {
    for system in SYSTEMS {
        let mut keys = Keys::new(system);
        keys.hold(Space, " ", NONE, false);
        keys.hold(Enter, "\r", NONE, false);
        keys.release_all();
        keys.hold(Enter, "\r", NONE, system == X11);
        assert_eq!(keys.told(), "' ' +space +enter -enter -space +enter", "{system:?}");
    }
}

#[test]
fn the_azerty_digit_row_and_alt_gr_type_their_signs() {
    for (system, code, alt_gr) in [(X11, Unknown, NONE), (Windows, Key2, ALT_GR), (MacOs, Key2, OPTION)] {
        let mut keys = Keys::new(system);
        keys.tap(code, "é", NONE);
        keys.tap(code, "2", SHIFT);
        keys.tap(E, "€", alt_gr);
        assert_eq!(keys.told(), "'é' +é -é '2' +2 -2 '€' +€ -€", "{system:?}");
    }
}

#[test]
fn a_dead_key_puts_its_accent_on_the_next_letter() {
    for (system, layout, dead_key, modifiers, then, expected) in [
        (X11, "AZERTY", Unknown, NONE, "e", "êe"),
        (X11, "AZERTY", Unknown, SHIFT, "e", "ëe"),
        (Windows, "AZERTY", LeftBracket, NONE, "ê", "êe"),
        (Windows, "QWERTZ", Equal, NONE, "é", "ée"),
        (Windows, "AZERTY", LeftBracket, NONE, "^t", "^te"),
        (MacOs, "AZERTY", LeftBracket, NONE, "e", "êe"),
        (MacOs, "AZERTY", LeftBracket, SHIFT, "e", "ëe"),
        (MacOs, "AZERTY", Backslash, NONE, "e", "èe"),
        (MacOs, "QWERTZ", Equal, NONE, "e", "ée"),
        (MacOs, "QWERTZ", Equal, SHIFT, "e", "èe"),
        (MacOs, "US", E, OPTION, "e", "ée"),
        (MacOs, "US", I, OPTION, "e", "êe"),
        (MacOs, "US", GraveAccent, OPTION, "e", "èe"),
        (MacOs, "US", U, OPTION, "E", "Ëe"),
    ] {
        // A quick typist has not yet let go of it.
        for is_let_go in [true, false] {
            let mut keys = Keys::new(system);
            keys.hold(dead_key, "", modifiers, false);
            if is_let_go {
                keys.up(dead_key);
            }
            keys.down(LeftShift, SHIFT, false);
            keys.tap(E, then, NONE);
            keys.tap(E, "e", NONE);
            assert_eq!(keys.typed(), expected, "{layout} on {system:?}");
        }
    }
}

#[test]
fn a_character_with_no_key_comes_up_at_once() {
    for system in [Windows, MacOs] {
        let mut keys = Keys::new(system);
        keys.character('ç', NONE, false);
        assert_eq!(keys.told(), "'ç' +ç -ç");
    }
}
