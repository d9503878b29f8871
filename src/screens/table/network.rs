//! The table as a seat on a server.

use std::rc::Rc;

use super::{Setting, Table};
use crate::game::RuleSet;
use crate::games::AnyGame;
use crate::picture::Rect;
use crate::play::network::Entrance;
use crate::screens::platform::Hosting;
use crate::screens::ui::{BODY, HEADING, SMALL, STRONG};
use crate::screens::{Host, Setup};
use crate::text::tr;

pub const CARD_HEIGHT: f32 = 124.0;

impl Table {
    pub fn remote(game: AnyGame, address: &str, own: Option<Rc<dyn Hosting>>, entrance: Entrance, host: Host) -> Self {
        let is_flipped = game.manners().can_flip && matches!(entrance, Entrance::Join(..));
        // The server's rules are right by definition, so none is judged.
        let setup = Setup { marking: RuleSet::EMPTY.into(), ..Setup::new(game, None, None) };
        let mut table = Self { setting: Setting::Covering, ..Self::new(setup, host) };
        table.board.view().is_flipped = is_flipped;
        table.session.connect(address, own, entrance);
        table
    }

    pub(super) fn draw_network(&mut self, card: Rect) {
        let (mut room, scene) = (self.ui.card(card), &mut self.ui.scene);
        let Some((remote, status)) = self.session.remote().and_then(|remote| Some((remote, remote.status.as_ref()?)))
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
