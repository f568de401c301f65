//! What can be saved of a JSON file that has lost its end.

/// Returns the text up to its last closing bracket, with the brackets that are still open there closed.
pub fn closed(text: &str) -> String {
    let mut open = Vec::new();
    let mut best = (0, Vec::new());
    let mut is_in_a_text = false;
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        match letter {
            '"' => is_in_a_text = !is_in_a_text,
            '\\' => _ = letters.next(),
            _ if is_in_a_text => {}
            '{' => open.push('}'),
            '[' => open.push(']'),
            '}' | ']' if open.len() <= DEEPEST => {
                open.pop();
                best = (at + 1, open.clone());
            }
            '}' | ']' => _ = open.pop(),
            _ => {}
        }
    }
    let (length, open) = best;
    text[..length].chars().chain(open.into_iter().rev()).collect()
}

/// A month, its lessons, a lesson, its words and a word are this deep. Part of a word is of no use.
const DEEPEST: usize = 5;
