//! What the buttons on the instructor's page do.

use std::sync::Arc;

use serde::Deserialize;

use super::roll::Attendee;
use super::session::HandingIn;
use super::{Lab, locked, now};
use crate::text::{Invalid, invalid};

const EXTRA_SECONDS: u64 = 5 * 60;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    Open,
    Close,
    Helped,
    Longer,
    NewCode,
}

impl Lab {
    pub(super) fn obey(&self, order: Order, chosen: Option<&Arc<Attendee>>) -> Result<(), Invalid> {
        let handing_in = locked(&self.session).handing_in();
        let gone = handing_in.seconds_closed();
        match (order, handing_in, chosen) {
            (Order::Open | Order::Close, HandingIn::Untimed, _) => Err(invalid!("lab-untimed")),
            (Order::Open, ..) => {
                // Each keeps only what is left of their extra time, for after the next close.
                for attendee in self.roll.all() {
                    let mut desk = locked(&attendee.desk);
                    if desk.record.extra_seconds > 0 {
                        desk.amend(|record| record.extra_seconds = record.extra_seconds.saturating_sub(gone))?;
                    }
                }
                locked(&self.session).set(HandingIn::Open)
            }
            (Order::Close, HandingIn::Open, _) => locked(&self.session).set(HandingIn::ClosedAt(now())),
            (Order::Close, ..) | (_, _, None) => Ok(()),
            (Order::Helped, _, Some(attendee)) => {
                let mut desk = locked(&attendee.desk);
                desk.amend(|record| record.asked_for_help_at = None)?;
                self.roll.place_in_queue(attendee, &desk.record);
                Ok(())
            }
            (Order::Longer, _, Some(attendee)) => {
                // After the close it counts from now, and before it from the close.
                locked(&attendee.desk)
                    .amend(|record| record.extra_seconds = record.extra_seconds.max(gone) + EXTRA_SECONDS)
            }
            (Order::NewCode, _, Some(attendee)) => self.roll.renew_secrets(attendee),
        }
    }
}
