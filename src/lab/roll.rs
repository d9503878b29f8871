//! Who is in the lab, and who may take which name.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::desk::{LabDesk, StudentFile};
use super::limits::{self, Ration};
use super::protocol::JoinRequest;
use super::{is_same_secret, locked};
use crate::course::Assignment;
use crate::grade::folded;
use crate::grade::lab_folder::Enrolment;
use crate::text::{Invalid, cannot_read, harmless, invalid};

pub struct Attendee {
    /// Their folder's name.
    pub id: String,
    pub enrolment: Enrolment,
    /// It may be held while a file is written, which the rest of them never waits for.
    pub desk: Mutex<LabDesk>,
    pub ration: Mutex<Ration>,
}

pub struct Roll {
    out: PathBuf,
    /// Each with the label that it is picked by. With none, any name will do.
    pub roster: Vec<(String, Enrolment)>,
    attendees: Mutex<Vec<Arc<Attendee>>>,
    by_token: Mutex<HashMap<String, Arc<Attendee>>>,
    /// When each who waits for help asked for it. It is a copy, so that finding a place waits for nobody's desk.
    queue: Mutex<HashMap<String, i64>>,
    /// One joins at a time, so that no two get one name.
    joining: Mutex<()>,
}

impl Roll {
    pub fn open(out: &Path, listed: Vec<Enrolment>) -> Result<Self, Invalid> {
        let label = |own: &Enrolment| {
            let (name, id) = (&own.student.name, own.student.id.chars().collect::<Vec<_>>());
            // Anyone on the network can read the list, so it shows only the end of an id, and only for namesakes.
            match listed.iter().filter(|other| other.student.name == *name).count() {
                1 => name.clone(),
                _ => format!("{name} (…{})", String::from_iter(&id[id.len().saturating_sub(4)..])),
            }
        };
        let (attendees, by_token, queue, joining) = Default::default();
        let roster = listed.iter().map(|own| (label(own), own.clone())).collect();
        let roll = Self { out: out.into(), roster, attendees, by_token, queue, joining };
        for entry in out.read_dir().map_err(|error| cannot_read(out, &error))?.flatten() {
            if let Some(desk) = LabDesk::open(entry.path())? {
                roll.seat(desk);
            }
        }
        Ok(roll)
    }

    fn seat(&self, desk: LabDesk) -> Arc<Attendee> {
        let (id, record) = (desk.folder.file_name().unwrap_or_default().to_string_lossy().into(), desk.record.clone());
        let attendee =
            Arc::new(Attendee { id, enrolment: record.enrolment.clone(), desk: desk.into(), ration: Mutex::default() });
        locked(&self.by_token).insert(record.token.clone(), Arc::clone(&attendee));
        locked(&self.attendees).push(Arc::clone(&attendee));
        self.place_in_queue(&attendee, &record);
        attendee
    }

    pub fn all(&self) -> Vec<Arc<Attendee>> {
        locked(&self.attendees).clone()
    }

    pub fn with_token(&self, token: &str) -> Option<Arc<Attendee>> {
        locked(&self.by_token).get(token).cloned()
    }

    /// Also takes note of whether they are in it.
    pub fn place_in_queue(&self, attendee: &Attendee, record: &StudentFile) -> Option<usize> {
        let mut queue = locked(&self.queue);
        queue.remove(&attendee.id);
        let asked = record.asked_for_help_at?;
        queue.insert(attendee.id.clone(), asked);
        Some(queue.values().filter(|other| **other <= asked).count())
    }

    pub fn join(&self, request: &JoinRequest, assignment: Option<&Assignment>) -> Result<Arc<Attendee>, Invalid> {
        let (enrolment, _alone) = (self.enrolment(&request.name)?, locked(&self.joining));
        let all = self.all();
        if let Some(owner) = all.iter().find(|other| other.enrolment.is_same_as(&enrolment)) {
            let code = request.code.to_lowercase().replace([' ', '-'], "");
            return match is_same_secret(&code, &locked(&owner.desk).record.code) {
                true => Ok(Arc::clone(owner)),
                false => Err(invalid!(if code.is_empty() { "lab-name-taken" } else { "lab-wrong-code" })),
            };
        } else if all.len() >= limits::STUDENTS {
            return Err(invalid!("lab-full", limit = limits::STUDENTS));
        }
        let mut folders = (all.len() + 1..).map(|number| enrolment.folder(number));
        let folder = folders.find(|folder| !self.out.join(folder).exists()).expect("numbers do not run out");
        assignment.map_or(Ok(()), |assignment| enrolment.register(&folder, assignment))?;
        Ok(self.seat(LabDesk::create(self.out.join(folder), enrolment)?))
    }

    fn enrolment(&self, name: &str) -> Result<Enrolment, Invalid> {
        let name = harmless(&name.split_whitespace().collect::<Vec<_>>().join(" "));
        if !self.roster.is_empty() {
            return self.listed(&name).cloned().ok_or_else(|| invalid!("lab-not-listed"));
        }
        if !name.contains(char::is_alphanumeric) || name.chars().count() > limits::NAME_LETTERS {
            return Err(invalid!("lab-bad-name", limit = limits::NAME_LETTERS));
        }
        Ok(Enrolment::named(&name))
    }

    /// By their label or their id. "joao" finds João, unless the list has a Joao too.
    fn listed(&self, name: &str) -> Option<&Enrolment> {
        if let Some((_, enrolment)) = self.roster.iter().find(|(label, _)| label == name) {
            return Some(enrolment);
        }
        let mut alike = Vec::new();
        for (label, enrolment) in &self.roster {
            if folded(label) == folded(name) || (enrolment.student.id == name && !name.is_empty()) {
                alike.push(enrolment);
            }
        }
        if let [only] = alike[..] { Some(only) } else { None }
    }

    /// Whoever had the old code or token is shut out.
    pub fn renew_secrets(&self, attendee: &Arc<Attendee>) -> Result<(), Invalid> {
        let mut desk = locked(&attendee.desk);
        let old = desk.record.token.clone();
        desk.amend(StudentFile::renew_secrets)?;
        let mut by_token = locked(&self.by_token);
        by_token.remove(&old);
        by_token.insert(desk.record.token.clone(), Arc::clone(attendee));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loosely_typed_name_finds_a_student_only_if_it_fits_one() {
        let out = tempfile::tempdir().unwrap();
        let listed = [("João Sá", "1"), ("Joao Sa", "2"), ("Ana D'Ávila", "3")].map(|(name, id)| {
            let mut enrolment = Enrolment::named(name);
            enrolment.student.id = id.into();
            enrolment
        });
        let roll = Roll::open(out.path(), listed.into()).unwrap();
        let found = |name| roll.enrolment(name).ok().map(|enrolment| enrolment.student.id);
        assert_eq!(found("ana d’avila").as_deref(), Some("3"));
        assert_eq!(found(" Joao  Sa ").as_deref(), Some("2"));
        assert_eq!(found("1").as_deref(), Some("1"));
        assert_eq!(found("joao sa"), None);
        assert_eq!(found(""), None);
    }
}
