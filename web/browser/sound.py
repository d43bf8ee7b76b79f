"""This module synthesizes the game's sounds, and vibrates the device."""

import asyncio
import random
from array import array
from collections.abc import Callable
from typing import NamedTuple

import js
from pyodide.ffi import to_js

from web.browser.dom import Element, Event, document, js_value, listen
from web.storage.settings import Settings
from web.tasks import TaskSlot
from web.ui.state import SoundCue

RESUME_SECONDS = 0.3  # after which a sound would be too late
QUIET_SECONDS = 3  # after which the audio device is let go
_NOISE_RATE, _NOISE_SAMPLES = 22_050, 3_000


class Note(NamedTuple):
    """A note is a sine tone or, with `rustle`, a band of noise like a card on felt."""

    start: float
    hertz: float
    seconds: float
    volume: float
    rustle: bool = False


def _chime(*pitches: float) -> list[Note]:
    return [Note(0.25 + 0.09 * order, hertz, 0.7, 0.09) for order, hertz in enumerate(pitches)]


_SOUNDS = {
    SoundCue.PICK: [Note(0, 2600, 0.04, 0.12, rustle=True)],
    SoundCue.MOVE: [Note(0.05, 1500, 0.07, 0.3, rustle=True), Note(0.05, 170, 0.06, 0.06)],
    SoundCue.DEAL: [Note(0.065 * order, 2100, 0.06, 0.2, rustle=True) for order in range(6)],
    SoundCue.REFUSAL: [Note(0, 196, 0.11, 0.09), Note(0.09, 156, 0.16, 0.09)],
    SoundCue.RUN: _chime(523, 659, 784, 1047),
    SoundCue.WIN: _chime(523, 659, 784, 1047, 784, 1047, 1319, 1568),
}
_VIBRATIONS = {
    SoundCue.MOVE: [6],
    SoundCue.DEAL: [12],
    SoundCue.REFUSAL: [18, 45, 18],
    SoundCue.RUN: [25, 50, 45],
    SoundCue.WIN: [40, 60, 40, 60, 120],
}


class Sound:
    """The audio device is opened at the first sound, and suspended after a few quiet seconds."""

    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._audio: Element = None
        self._noise: Element = None
        self._playing, self._resting = TaskSlot(), TaskSlot()
        self._needs_tap = False

    def play(self, cue: SoundCue) -> None:
        # Browsers refuse both before the first touch, and complain in the console.
        activation = getattr(js.navigator, "userActivation", None)
        if activation and not activation.hasBeenActive:
            return
        if self._settings().vibration and cue in _VIBRATIONS and hasattr(js.navigator, "vibrate"):
            js.navigator.vibrate(js_value(_VIBRATIONS[cue]))
        if self._settings().sound and hasattr(js, "AudioContext"):
            self._sound(_SOUNDS[cue])

    def _sound(self, notes: list[Note]) -> None:
        if not self._audio:
            self._audio = js.AudioContext.new()
            self._noise = self._audio.createBuffer(1, _NOISE_SAMPLES, _NOISE_RATE)
            samples = array("f", (2 * random.random() - 1 for _ in range(_NOISE_SAMPLES)))
            self._noise.copyToChannel(to_js(samples), 0)
        self._playing.start(self._play(notes))

    async def _play(self, notes: list[Note]) -> None:
        """Play the notes, or drop them if audio cannot start yet, as in Safari before the first tap."""
        if self._audio.state != "running":
            await asyncio.wait([asyncio.ensure_future(self._audio.resume())], timeout=RESUME_SECONDS)
            if self._audio.state != "running":
                self._wait_for_tap()
                return
        for note in notes:
            self._schedule(note)
        if not self._needs_tap:
            self._resting.call_later(QUIET_SECONDS, self._audio.suspend)

    def _wait_for_tap(self) -> None:
        if not self._needs_tap:
            self._needs_tap = True
            listen(document, "touchend click keydown", self._resume, capture=True)

    def _resume(self, _: Event) -> None:
        if self._audio.state != "running" and self._settings().sound:
            self._audio.resume()

    def _schedule(self, note: Note) -> None:
        audio = self._audio
        start = audio.currentTime + note.start
        if note.rustle:
            source, voice = audio.createBufferSource(), audio.createBiquadFilter()
            source.buffer, voice.type = self._noise, "bandpass"
            source.connect(voice)
        else:
            source = voice = audio.createOscillator()
        voice.frequency.value = note.hertz
        envelope = audio.createGain()
        envelope.gain.setValueAtTime(0, start)
        envelope.gain.linearRampToValueAtTime(note.volume, start + 0.006)
        envelope.gain.exponentialRampToValueAtTime(0.0005, start + note.seconds)
        voice.connect(envelope).connect(audio.destination)
        source.start(start)
        source.stop(start + note.seconds)
