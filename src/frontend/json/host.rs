//! Which message each answer to the host is.

use qrcode::{Color, QrCode};

use super::protocol::{Message, TurnedAway};
use crate::message::{HostAction, HostEvent, Outsider};

pub fn event(event: &HostEvent) -> Message<'_> {
    match event {
        HostEvent::Unlocked => Message::Host,
        HostEvent::Did(action) => done(action),
        HostEvent::ResetWarning(_) => Message::Confirm { command: "reset" },
        HostEvent::DeleteWarning(..) => Message::Confirm { command: "class" },
        HostEvent::ShutdownWarning => Message::Confirm { command: "shutdown" },
        HostEvent::Invited(invitation) => Message::Invitation {
            key: invitation.key.to_string(),
            seconds: invitation.lasts.as_secs(),
            link: invitation.link.as_deref(),
            qr: invitation.link.as_deref().and_then(qr_rows),
        },
        HostEvent::Pass(key) => Message::Pass { key },
        HostEvent::Locked => Message::Locked,
        HostEvent::TurnedAway(outsider) => Message::TurnedAway(turned_away(*outsider)),
    }
}

pub fn turned_away(outsider: Outsider) -> TurnedAway {
    let advice = if outsider.has_list { "allow" } else { "public" };
    TurnedAway { address: outsider.address, advice, network: outsider.network() }
}

/// A 1 is a dark square.
fn qr_rows(link: &str) -> Option<Vec<String>> {
    let code = QrCode::new(link).ok()?;
    let row = |squares: &[Color]| squares.iter().map(|square| square.select('1', '0')).collect();
    Some(code.to_colors().chunks(code.width()).map(row).collect())
}

fn done(action: &HostAction) -> Message<'static> {
    let (command, target) = action.summary();
    let (code, in_use) = match action {
        HostAction::Recoded { code, in_use, .. } => (Some(code.to_string()), Some(*in_use)),
        _ => (None, None),
    };
    Message::Done { command, target: target.to_string(), saved: action.saved(), code, in_use }
}
