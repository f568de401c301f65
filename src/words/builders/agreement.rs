//! What French grammar says of a table: whether its paths are sentences, and which subject goes with which verb.

use super::{Band, Chunk, sentence_along};
use crate::words::french::verbs::{Verb, persons_of_a_form, persons_of_a_subject, verbs_in};
use crate::words::text::words_as_written;

fn persons_of_the_verb(chunk: &Chunk) -> Vec<usize> {
    persons_of_a_form(&words_as_written(&chunk.text))
}

/// A row of a verb table is no sentence, nor is a word beside its example.
pub fn reads_as_a_sentence(path: &[&Chunk]) -> bool {
    let [first, .., _] = path else { return false };
    let ends_early = path[..path.len() - 1].iter().any(|it| it.text.ends_with(['.', '?']) && !it.text.ends_with(".."));
    let is_a_lone_verb = |it: &Chunk| words_as_written(&it.text).len() == 1 && !persons_of_the_verb(it).is_empty();
    let has_forms_side_by_side = path.windows(2).any(|pair| pair.iter().all(|chunk| is_a_lone_verb(chunk)));
    let sentence = sentence_along(path);
    let has_a_verb = !verbs_in(&words_as_written(&sentence)).is_empty();
    has_a_verb && !ends_early && !has_forms_side_by_side && !Verb::is_an_infinitive(&first.text)
}

impl Band {
    /// Where subjects stand beside verbs in several persons, each subject keeps only its own.
    pub fn in_agreement(self) -> Vec<Band> {
        (1..self.columns.len()).find_map(|place| self.by_person(place)).unwrap_or_else(|| vec![self])
    }

    fn by_person(&self, place: usize) -> Option<Vec<Band>> {
        let verbs: Vec<(&Chunk, Vec<usize>)> =
            self.columns[place].iter().map(|it| (it, persons_of_the_verb(it))).collect();
        let mut bands: Vec<Band> = Vec::new();
        for subject in &self.columns[place - 1] {
            let persons = persons_of_a_subject(&words_as_written(&subject.text));
            let agrees = |(_, own): &&(&Chunk, Vec<usize>)| own.iter().any(|person| persons.contains(person));
            let its_verbs: Vec<Chunk> = verbs.iter().filter(agrees).map(|(verb, _)| Chunk::clone(verb)).collect();
            if its_verbs.is_empty() {
                return None;
            } else if let Some(band) = bands.iter_mut().find(|band| band.columns[place] == its_verbs) {
                band.columns[place - 1].push(subject.clone());
            } else {
                let mut band = self.clone();
                band.columns[place - 1] = vec![subject.clone()];
                band.columns[place] = its_verbs;
                bands.push(band);
            }
        }
        let has_a_subject = |verb: &Chunk| bands.iter().any(|band| band.columns[place].contains(verb));
        self.columns[place].iter().all(has_a_subject).then_some(bands)
    }
}
