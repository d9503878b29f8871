//! A stack in a terminal, as boxes and arrows.

use anstyle::AnsiColor;

use super::Position;
use super::freecell;
use crate::check::Trials;
use crate::text::tr;

pub fn draw(position: &Position) -> String {
    if position.is_card_game() {
        return freecell().diagram(&position.table(), None);
    }
    let seen = position.shown();
    let mut lines = vec![position.calls().join(", "), String::new()];
    if seen.nodes.is_empty() {
        let boxes: String = seen.stacks.iter().flatten().map(|item| format!("[ {item} ]")).collect();
        lines.push(if boxes.is_empty() {
            tr!("stack-empty")
        } else {
            format!("{} {boxes} {}", tr!("stack-bottom"), tr!("stack-top"))
        });
    }
    for (index, node) in seen.nodes.iter().enumerate() {
        let arrow = |text: String, is_mutual: bool| {
            let (style, sign) =
                if is_mutual { (anstyle::Style::new(), ' ') } else { (AnsiColor::Red.on_default().bold(), '!') };
            format!("{style}{sign}{text}{sign}{style:#}")
        };
        let (forward, backward) = seen.is_mutual(index);
        let previous = arrow(format!("{:>6} <-previous-", seen.node_name(node.previous)), backward);
        let next = arrow(format!("-next-> {}", seen.node_name(node.next)), forward);
        lines.push(format!("{previous}[{:^8}]{next}", seen.node_name(Some(index))));
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}
