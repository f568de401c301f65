//! The field being edited: entering it, typing in it, and sending its text.

use super::{Host, HostControl, HostScene, Signal, Ui};
use crate::scene::{Control, ControlKind, Editor, Sending};
use crate::ui::action::Action;

pub fn is_a_field<A>(control: &Control<A>) -> bool {
    matches!(control.kind, ControlKind::Field { .. })
}

pub(super) fn is_sticky<A>(control: &Control<A>) -> bool {
    matches!(control.kind, ControlKind::Field { sending: Sending::Sticky, .. })
}

fn is_eager<M>(control: &Control<Action<M>>) -> bool {
    is_a_field(control) && matches!(control.action, Action::SendText { is_eager: true, .. })
}

impl<H: Host> Ui<H> {
    pub fn edited_field(&mut self) -> Option<HostControl<H>> {
        self.scene();
        self.find_id(self.attention.editing.clone())
    }

    pub(super) fn edit(&mut self, id: String, value: Option<String>) {
        if self.attention.editing.as_ref() != Some(&id) {
            let typed = self.attention.fields.get(&id).map(|editor| editor.text.clone());
            self.attention.fields.insert(id.clone(), Editor::holding(&value.or(typed).unwrap_or_default()));
            self.attention.editing = Some(id);
        }
    }

    pub fn type_in(&mut self, id: &str, text: &str) {
        if self.attention.editing.as_deref() != Some(id) {
            self.leave_field();
        }
        if self.find(|control| control.id == id && is_a_field(control)).is_some() {
            let mut editor = Editor::default();
            editor.insert(text);
            self.attention.fields.insert(id.into(), Editor { is_changed: true, ..editor });
            self.attention.editing = Some(id.into());
        }
    }

    /// Returns what the field shows.
    pub fn text_in(&self, field: &HostControl<H>) -> String {
        let typed = self.attention.fields.get(&field.id).map(|editor| editor.text.clone());
        match &field.kind {
            ControlKind::Field { value: Some(value), .. } if self.attention.editing.as_ref() != Some(&field.id) => {
                value.clone()
            }
            _ => typed.unwrap_or_default(),
        }
    }

    pub fn type_text(&mut self, text: &str) {
        // An eager field gives way to a game that has a use for that key.
        if self.edited_field().is_none()
            && text != " "
            && self.bound_to(&text.to_lowercase()).is_none()
            && let Some(field) = self.find(is_eager)
        {
            self.press(field);
        }
        let kind = self.edited_field().map(|field| field.kind);
        let is_numeric = matches!(kind, Some(ControlKind::Field { is_numeric: true, .. }));
        let text: String = text.chars().filter(|letter| !is_numeric || letter.is_ascii_digit()).collect();
        if let Some(editor) = self.attention.editing.as_ref().and_then(|id| self.attention.fields.get_mut(id)) {
            editor.insert(&text);
            if self.is_focused_elsewhere() {
                self.attention.focused = None;
            }
        }
    }

    pub fn leave_field(&mut self) {
        let Some(field) = self.edited_field() else { return };
        match field.kind {
            ControlKind::Field { sending: Sending::OnLeaving, .. } => self.send_field(field),
            ControlKind::Field { sending: Sending::OnEnter, .. } => self.attention.editing = None,
            _ => {}
        }
    }

    pub(super) fn send_field(&mut self, field: HostControl<H>) {
        let Editor { text, is_changed, .. } = self.attention.fields.get(&field.id).cloned().unwrap_or_default();
        if is_sticky(&field) {
            if text.trim().is_empty() {
                return;
            }
            let typed = self.attention.fields.clone();
            let is_empty = |id: &String| typed.get(id).is_none_or(|editor| editor.text.trim().is_empty());
            if let Some(next) = self.find(|other| is_sticky(other) && other.id != field.id && is_empty(&other.id)) {
                self.attention.focused = None;
                return self.press(next);
            }
        }
        self.attention.editing = None;
        if is_changed || is_eager(&field) {
            self.act(field.action, &text);
        }
    }

    pub(super) fn follow_the_fields(&mut self, scene: &HostScene<H>) {
        let lost = self.attention.editing.take_if(|id| scene.enabled_controls().all(|control| control.id != *id));
        if let Some(editor) = lost.and_then(|id| self.attention.fields.get(&id)).filter(|editor| editor.is_changed) {
            self.signal(Signal::LostTyping(editor.text.clone()));
        }
        if !self.host.input_mode().keeps_typing {
            self.attention.fields.retain(|id, _| scene.controls.iter().any(|control| control.id == *id));
        }
        let sticky = || scene.enabled_controls().filter(|control| is_sticky(control));
        let edited = sticky().find(|field| Some(&field.id) == self.attention.editing.as_ref());
        if let Some(field) = edited.or(sticky().next()) {
            self.attention.editing = Some(field.id.clone());
            self.attention.fields.entry(field.id.clone()).or_default();
        }
    }
}
