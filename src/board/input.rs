//! What the user does, in the scene's coordinates.

use crate::picture::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Point(Point),
    Press(Point),
    Release(Point),
    /// Rows to scroll towards the end.
    Scroll(isize),
    Key(Key),
    Text(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// The direction, as a step of length 1.
    Arrow(Point),
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    PageUp,
    PageDown,
    Home,
    End,
    Help,
    Control(char),
}
