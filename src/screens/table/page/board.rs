//! The board for a page: as SVG, and as text for those who cannot see it.

use serde::Serialize;

use super::TablePage;
use crate::board::Mark;
use crate::picture::{Item, Rect, Scene, Theme, View, svg_around, svg_element};
use crate::screens::html::{Html, joined, list, tag, tag_with, text};
use crate::screens::table::Table;
use crate::text::{capitalised, tr};

/// The page scales it to whatever room there is.
const AREA: Rect = Rect::new(0.0, 0.0, 560.0, 500.0);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardPicture {
    elements: String,
    /// An SVG of the drawings that they use, unless the page has it.
    art: Option<String>,
    view_box: [f32; 4],
}

impl TablePage {
    /// With its caption.
    pub(super) fn picture(&mut self) -> (BoardPicture, Html) {
        let (table, mut at_rest) = (&mut self.table, Scene::default());
        // The trays beside a board take room that a phone lacks, but setting up needs them.
        let view = View { area: AREA, is_bare: !table.session.is_setting_up(), ..*table.board.view() };
        *table.board.view() = view;
        table.ui.begin(AREA);
        table.ui.scene = Scene::default();
        let mut caption = None;
        if let Some(stepper) = &table.stepper {
            stepper.draw_board_alone(view, &table.session, &mut table.ui.scene);
            at_rest.items.clone_from(&table.ui.scene.items);
        } else {
            table.board.draw(&table.session.sight(), &mut table.ui.scene);
            caption = table.draw_results();
        }
        table.session.game().draw(view, table.session.position(), &mut at_rest);
        let bounds = at_rest.items.iter().map(Item::bounds).reduce(Rect::union).unwrap_or(AREA).inset(-6.0);

        let (items, theme) = (std::mem::take(&mut table.ui.scene.items), Theme::default());
        let art =
            svg_around("", table.session.game().art().iter().copied().chain(items.iter().filter_map(Item::art)), AREA);
        let picture = BoardPicture {
            elements: items.iter().map(|item| svg_element(item, &theme)).collect(),
            art: (art != self.art).then(|| art.clone()),
            view_box: [bounds.x, bounds.y, bounds.width, bounds.height],
        };
        self.art = art;
        (
            picture,
            joined(
                caption.into_iter().flat_map(|(code, note)| [tag("code", [text(&code)]), text(&format!(" {note}"))]),
            ),
        )
    }
}

impl Table {
    /// What stands where, what an exercise gives there, and a button for each move.
    pub(super) fn board_as_text(&self) -> Html {
        let (session, game, position) = (&self.session, self.session.game(), self.session.position());
        let view = View { area: AREA, is_bare: true, ..View::default() };
        let landmarks = game.draw_recorded(view, &position.to_string(), &mut Scene::default());
        let placed = landmarks.tokens.iter().filter_map(|(token, rect)| {
            let (spot, _) = landmarks.spots.iter().rfind(|(_, spot)| spot.contains(rect.at(0.5, 0.1)))?;
            Some(text(&format!("{spot}: {token}")))
        });
        let results =
            self.showing().into_iter().flat_map(|showing| &showing.calls).map(|shown| {
                text(&format!("{} → {}", shown.call, shown.value.as_ref().map_or("!", |value| &value.text)))
            });
        let moves = session.marks().iter().map(|(action, mark)| {
            let remark = match mark {
                Mark::Legal => String::new(),
                Mark::Wrong => format!(" ({})", tr!("legend-wrong")),
                Mark::Missed => format!(" ({})", tr!("legend-missed")),
            };
            let label = format!("{}{remark}", capitalised(&game.describe(position, *action)));
            tag_with("button", &[("data-move", &action.to_string())], [text(&label)])
        });
        joined([
            tag("p", [tag("code", [text(&position.to_string())])]),
            if landmarks.tokens.is_empty() {
                tag("pre", [text(&game.diagram(position, None))])
            } else {
                list("ul.columns", placed)
            },
            list("ul.columns", results),
            list("ul.moves", moves.take(200)),
        ])
    }
}
