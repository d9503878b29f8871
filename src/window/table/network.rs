//! The table as a seat on a server.

use super::Table;
use crate::game::{House, RuleSet};
use crate::net::Server;
use crate::net::client::Entrance;
use crate::picture::Rect;
use crate::text::tr;
use crate::window::ui::{BODY, HEADING, SMALL, STRONG};
use crate::window::{Host, Playable, Setup};

pub const CARD_HEIGHT: f32 = 124.0;

impl<G: Playable> Table<G> {
    pub fn remote(address: String, own: Option<&Server>, entrance: Entrance, host: Host) -> Self {
        // The server's rules are right by definition, so none is judged.
        let setup = Setup { marking: RuleSet::EMPTY.into(), ..Setup::new(House::default(), None, None) };
        let mut table = Self { is_covering: true, ..Self::new(setup, host) };
        table.board.view.is_flipped = G::CAN_FLIP && matches!(entrance, Entrance::Join(..));
        table.session.connect(address, own, entrance);
        table
    }

    pub(super) fn draw_network(&mut self, card: Rect) {
        let (mut room, scene) = (self.ui.card(card), &mut self.ui.scene);
        let Some((remote, status)) =
            self.session.remote.as_ref().and_then(|remote| Some((remote, remote.status.as_ref()?)))
        else {
            return;
        };
        scene.label(room.cut_top(HEADING), &tr!("net-you-are", player = status.player.title()), STRONG, "ui.ink");
        scene.label(room.cut_top(HEADING), &tr!("net-game", id = status.id, seats = status.seats), BODY, "ui.ink");
        scene.label(room.cut_top(HEADING), &remote.address, BODY, "ui.ink");
        let source = if status.has_script { tr!("net-by-script") } else { tr!("play-built-in") };
        scene.paragraph(room, &[vec![source], status.house.settings()].concat().join("\n"), SMALL, "ui.faint");
    }
}
