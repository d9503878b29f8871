//! Where two versions of a text differ, taken as one stretch of bytes or of lines.

use std::ops::Range;

pub struct Change {
    start: usize,
    old_end: usize,
    new_end: usize,
}

impl Change {
    pub fn between<T: PartialEq>(old: &[T], new: &[T]) -> Self {
        let is_same = |(one, other): &(&T, &T)| one == other;
        let start = old.iter().zip(new).take_while(is_same).count();
        let tail = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count();
        Self { start, old_end: old.len() - tail, new_end: new.len() - tail }
    }

    /// Where a stretch of the old version is in the new one. `None` if the change has touched it.
    pub fn moved(&self, stretch: Range<usize>) -> Option<Range<usize>> {
        if stretch.end <= self.start {
            Some(stretch)
        } else if stretch.start >= self.old_end {
            Some(stretch.start - self.old_end + self.new_end..stretch.end - self.old_end + self.new_end)
        } else {
            None
        }
    }
}
