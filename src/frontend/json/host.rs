//! Which message each answer to the host is.

use qrcode::{Color, QrCode};

use super::protocol::{Message, TurnedAway};
use crate::message::{HostAction, HostEvent, Outsider};
use crate::model::Name;

pub fn event(event: &HostEvent) -> Message<'_> {
    match event {
        HostEvent::Unlocked => Message::Host,
        HostEvent::Did(action) => done(action),
        HostEvent::ResetWarning(_) => Message::Confirm { command: "reset" },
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

pub fn turned_away(Outsider { address, has_list }: Outsider) -> TurnedAway {
    TurnedAway { address, advice: if has_list { "allow" } else { "public" } }
}

/// A 1 is a dark square.
fn qr_rows(link: &str) -> Option<Vec<String>> {
    let code = QrCode::new(link).ok()?;
    let row = |squares: &[Color]| squares.iter().map(|square| square.select('1', '0')).collect();
    Some(code.to_colors().chunks(code.width()).map(row).collect())
}

fn done(action: &HostAction) -> Message<'static> {
    let (command, target, saved) = match *action {
        HostAction::Kicked(ref name) => ("kick", name.to_string(), None),
        HostAction::Banned { address, saved, .. } => ("ban", address.to_string(), Some(saved)),
        HostAction::Unbanned { address, saved } => ("unban", address.to_string(), Some(saved)),
        HostAction::Renamed { ref new, .. } => ("rename", new.to_string(), None),
        HostAction::Recoded { ref name, .. } => ("recode", name.to_string(), None),
        HostAction::Muted(ref name, on) => {
            (if on { "mute" } else { "unmute" }, name.to_string(), None)
        }
        HostAction::Locked => ("lock", "all".into(), None),
        HostAction::Released(ref name) | HostAction::TookOff(ref name) => {
            ("release", name.to_string(), None)
        }
        HostAction::Reset(ref name) => {
            ("reset", name.as_ref().map_or("all", Name::as_str).into(), None)
        }
        HostAction::EndedRound => ("next", "all".into(), None),
        HostAction::Withdrew(ref name) => ("withdraw", name.to_string(), None),
        HostAction::Paused(on) => (if on { "pause" } else { "unpause" }, "all".into(), None),
    };
    let (code, in_use) = match action {
        HostAction::Recoded { code, in_use, .. } => (Some(code.to_string()), Some(*in_use)),
        _ => (None, None),
    };
    Message::Done { command, target, saved, code, in_use }
}
