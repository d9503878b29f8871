//! Games that have more than one first position.

use super::Random;
use crate::text::{Invalid, invalid, shortened};

/// A number that chooses the first position.
#[derive(Clone, Copy, Debug)]
pub struct Opening {
    /// Also its flag on the command line.
    pub name: &'static str,
    /// Also the default.
    pub first: u32,
    pub last: u32,
    /// If each new game has another number, the highest one to draw.
    pub drawn_up_to: Option<u32>,
    /// If each of two players chooses one of these, the number stands for both choices.
    pub roles: &'static [&'static str],
}

impl Opening {
    pub fn read(self, text: &str) -> Result<u32, Invalid> {
        let number = match self.roles {
            [] => text.trim().parse().ok().filter(|number| (self.first..=self.last).contains(number)),
            _ => (self.first..=self.last).find(|number| {
                text.split(',')
                    .map(|role| role.trim().to_lowercase())
                    .eq([0, 1].map(|seat| self.roles[self.role(*number, seat)]))
            }),
        };
        number.ok_or_else(|| {
            invalid!(format!("opening-bad-{}", self.name), text = shortened(text), first = self.first, last = self.last)
        })
    }

    /// The index of a seat's role. With the first number, the seats have different ones.
    pub fn role(self, number: u32, seat: usize) -> usize {
        (number as usize / self.roles.len().pow(seat as u32) + seat) % self.roles.len()
    }

    /// The number that gives a seat this role, and leaves the other's.
    pub fn with_role(self, number: u32, seat: usize, role: usize) -> u32 {
        let fits =
            |other: &u32| self.role(*other, seat) == role && self.role(*other, 1 - seat) == self.role(number, 1 - seat);
        (self.first..=self.last).find(fits).unwrap_or(number)
    }

    pub fn draw(self, random: &mut Random) -> Option<u32> {
        self.drawn_up_to.map(|last| self.first + random.below((last + 1 - self.first) as usize) as u32)
    }
}
