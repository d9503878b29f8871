//! A browser's transport: each script runs in an instance of its own.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::bridge::GuestInstance;
use super::guest::ToGuest;
use crate::game::{ErrorKind, ScriptError};
use crate::sandbox::protocol::{Answer, Load, Loaded, Question, Reply, WorkerRequest};
use crate::sandbox::transport::Worker;
use crate::sandbox::{Guest, Transport};
use crate::text::phrase;

pub struct Instances;

struct InstanceWorker {
    instance: GuestInstance,
    identity: String,
}

impl Transport for Instances {
    fn spawn(&self, guest: &Arc<dyn Guest>) -> Result<Box<dyn Worker>, ScriptError> {
        Ok(Box::new(InstanceWorker { instance: GuestInstance::start(), identity: guest.identity() }))
    }
}

impl InstanceWorker {
    fn exchange<A: DeserializeOwned>(&self, message: &ToGuest<&Load, &Question>) -> Reply<A> {
        let answer = self.instance.ask(&serde_json::to_vec(message).expect("it is plain data"));
        // A panic and a full memory leave last words, so silence is a stack that has overflowed.
        serde_json::from_slice(&answer)
            .unwrap_or_else(|_| Err(ScriptError::new(ErrorKind::Limit, phrase!("script-too-deep-here"))))
    }
}

impl Worker for InstanceWorker {
    fn load(&mut self, load: &Load) -> Reply<Loaded> {
        self.exchange(&ToGuest::Load(self.identity.clone(), load))
    }

    fn ask(&mut self, request: WorkerRequest<&Question>) -> Reply<Answer> {
        self.exchange(&ToGuest::Ask(request))
    }
}
