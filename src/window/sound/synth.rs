//! Every sound, made from sine waves.

use std::f32::consts::TAU;

use crate::board::Cue;

pub const RATE: usize = 44_100;

/// A struck note. Its pitch is in semitones from the A at 440 Hz, and its times in seconds.
#[derive(Clone, Copy)]
struct Note {
    start: f32,
    pitch: f32,
    length: f32,
    volume: f32,
}

fn render(notes: impl IntoIterator<Item = Note>) -> Vec<f32> {
    let mut samples = Vec::new();
    for note in notes {
        let (first, count) = ((note.start * RATE as f32) as usize, (note.length * RATE as f32) as usize);
        samples.resize(samples.len().max(first + count), 0.0);
        let frequency = 440.0 * (note.pitch / 12.0).exp2();
        for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
            let time = index as f32 / RATE as f32;
            // A short attack and a fade to nothing keep it from clicking.
            let envelope = (time / 0.003).min(1.0) * (1.0 - time / note.length).powi(3);
            let phase = TAU * frequency * time;
            *sample += note.volume * envelope * (phase.sin() + 0.25 * envelope * (3.0 * phase).sin());
        }
    }
    samples
}

fn phrase(pitches: &[i8], gap: f32, length: f32, volume: f32) -> impl Iterator<Item = Note> {
    (0u8..).zip(pitches).map(move |(index, &pitch)| Note {
        start: f32::from(index) * gap,
        pitch: pitch.into(),
        length,
        volume,
    })
}

pub fn samples(cue: Cue) -> Vec<f32> {
    render(match cue {
        Cue::Move => phrase(&[-5], 0.0, 0.09, 0.4),
        Cue::Capture => phrase(&[2, -10, -17], 0.05, 0.18, 0.35),
        Cue::Dice => phrase(&[22, 17, 24, 15, 20, 13, 18], 0.06, 0.03, 0.3),
        Cue::Win => phrase(&[3, 7, 10, 15, 10, 15], 0.13, 0.7, 0.22),
        Cue::Loss => phrase(&[-2, -6, -9, -14], 0.2, 0.6, 0.22),
    })
}

/// Slow broken chords that loop without a seam.
pub fn music() -> Vec<f32> {
    const BEAT: f32 = 0.45;
    let chords: [[i8; 4]; 4] = [[-9, -2, 3, 7], [-12, -5, 0, 3], [-16, -9, -4, 0], [-14, -7, -2, 5]];
    let pitches: Vec<i8> = [[0, 1, 2, 3, 2, 1, 3, 1], [0, 2, 1, 3, 1, 2, 3, 2]]
        .iter()
        .flat_map(|order| chords.iter().flat_map(|chord| order.map(|voice| chord[voice])))
        .collect();
    let mut samples = render(phrase(&pitches, BEAT, 4.0 * BEAT, 0.05));
    let tail = samples.split_off((pitches.len() as f32 * BEAT * RATE as f32) as usize);
    for (sample, ringing) in samples.iter_mut().zip(tail) {
        *sample += ringing;
    }
    samples
}
