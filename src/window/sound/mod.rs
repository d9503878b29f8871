//! Sound. It starts off, and no device is opened until it is turned on.

mod synth;

use std::any::Any;
use std::sync::{Arc, Mutex};

use crate::board::Cue;
use crate::screens::platform::SoundLevel;
use crate::text::{Invalid, invalid};

#[derive(Default)]
struct Mixer {
    /// What is left to play of all the cues, added up.
    effects: std::collections::VecDeque<f32>,
    music: Vec<f32>,
    played: usize,
}

impl Mixer {
    fn add(&mut self, samples: &[f32]) {
        self.effects.resize(self.effects.len().max(samples.len()), 0.0);
        for (sum, sample) in self.effects.iter_mut().zip(samples) {
            *sum += sample;
        }
    }

    #[cfg_attr(
        all(target_os = "linux", not(feature = "sound")),
        allow(dead_code, reason = "no device asks for samples")
    )]
    fn next_sample(&mut self) -> f32 {
        self.played = (self.played + 1) % self.music.len().max(1);
        (self.effects.pop_front().unwrap_or(0.0) + self.music.get(self.played).unwrap_or(&0.0)).clamp(-1.0, 1.0)
    }
}

#[derive(Default)]
pub struct Speaker {
    pub level: SoundLevel,
    mixer: Arc<Mutex<Mixer>>,
    /// Sound plays for as long as this is held.
    device: Option<Box<dyn Any>>,
}

impl Speaker {
    /// Goes from off to effects, to effects with music, and back.
    pub fn cycle(&mut self) -> Result<SoundLevel, Invalid> {
        match self.level {
            SoundLevel::Off => {
                (self.device, self.level) = (Some(open_device(Arc::clone(&self.mixer))?), SoundLevel::Effects)
            }
            SoundLevel::Effects => {
                let music = synth::music();
                (self.mixer().music, self.level) = (music, SoundLevel::Music);
            }
            SoundLevel::Music => *self = Self::default(),
        }
        Ok(self.level)
    }

    pub fn play(&mut self, cue: Cue) {
        if self.level != SoundLevel::Off {
            let samples = synth::samples(cue);
            self.mixer().add(&samples);
        }
    }

    fn mixer(&self) -> std::sync::MutexGuard<'_, Mixer> {
        self.mixer.lock().expect("no holder panics")
    }
}

#[cfg(any(not(target_os = "linux"), feature = "sound"))]
fn open_device(mixer: Arc<Mutex<Mixer>>) -> Result<Box<dyn Any>, Invalid> {
    let format = tinyaudio::OutputDeviceParameters {
        sample_rate: synth::RATE,
        channels_count: 2,
        channel_sample_count: synth::RATE / 25,
    };
    let device = tinyaudio::run_output_device(format, move |samples| {
        let mut mixer = mixer.lock().expect("no holder panics");
        for frame in samples.chunks_mut(2) {
            frame.fill(mixer.next_sample());
        }
    });
    device.map(|device| Box::new(device) as _).map_err(|_| invalid!("sound-no-device"))
}

#[cfg(all(target_os = "linux", not(feature = "sound")))]
fn open_device(_: Arc<Mutex<Mixer>>) -> Result<Box<dyn Any>, Invalid> {
    Err(invalid!("sound-not-built"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    #[test]
    fn cues_are_audible_and_end_in_silence_and_music_is_quieter() {
        let music = peak(&synth::music());
        for cue in [Cue::Move, Cue::Capture, Cue::Dice, Cue::Win, Cue::Loss] {
            let mut mixer = Mixer::default();
            mixer.add(&synth::samples(cue));
            let heard: Vec<f32> = (0..3 * synth::RATE).map(|_| mixer.next_sample()).collect();
            assert!((music..1.0).contains(&peak(&heard)) && music > 0.02, "{cue:?}");
            assert!(peak(&heard[synth::samples(cue).len() - 20..]) < 0.01);
        }
    }
}
