"""Speak the phrases in assets/voice/phrases/*.txt that have no clip yet, and remove the clips that no list names.

Needs `pip install "piper-tts[alignment]" huggingface-hub`. To have a phrase spoken again, delete its clip.
"""

from importlib import import_module
from typing import Any

from piper import PiperVoice, SynthesisConfig

from codesign.media.audio import AudioSegment, encode_audio, mono_segment
from codesign.media.clips import CLIPS_DIR, RATE, clip_path, listed_phrases

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
STEADY = SynthesisConfig(length_scale=1.1, noise_scale=0.4, noise_w_scale=0.3)  # so that clips spoken apart sound alike
CONTINUATION = "paid today."  # the silence before a P is a clean place to cut
LOUDNESS_DBFS = -21
SILENCE_DBFS = -48
BIT_RATE = 20_000


def load_voice() -> Any:
    hub = import_module("huggingface_hub")
    model, config = (
        hub.hf_hub_download("rhasspy/piper-voices", name, revision=REVISION) for name in (VOICE, f"{VOICE}.json")
    )
    return PiperVoice.load(model, config, include_alignments=True)


def speak(voice: Any, phrase: str) -> AudioSegment:
    samples = unfinished_sentence(voice, phrase) if phrase[-1].isalnum() else whole_sentences(voice, phrase)
    sound = mono_segment(samples, voice.config.sample_rate)
    sound = trimmed(sound.apply_gain(LOUDNESS_DBFS - sound.dBFS))
    return sound.fade_in(5).fade_out(10).set_frame_rate(RATE)


def whole_sentences(voice: Any, phrase: str) -> bytes:
    return b"".join(sentence.audio_int16_bytes for sentence in voice.synthesize(phrase, STEADY))


def unfinished_sentence(voice: Any, phrase: str) -> bytes:
    """Spoken with more words after it, which are cut off. Alone, it would be drawled like a sentence's end."""
    *finished, last = voice.synthesize(f"{phrase} {CONTINUATION}", STEADY, include_alignments=True)
    word_gaps = [index for index, sound in enumerate(last.phoneme_alignments) if sound.phoneme == " "]
    kept = last.phoneme_alignments[: word_gaps[-len(CONTINUATION.split())] + 1]
    byte_count = last.sample_width * sum(int(sound.num_samples) for sound in kept)
    return b"".join([*(sentence.audio_int16_bytes for sentence in finished), last.audio_int16_bytes[:byte_count]])


def trimmed(sound: AudioSegment) -> AudioSegment:
    audible_ms = [start for start in range(0, len(sound), 10) if sound[start : start + 10].dBFS > SILENCE_DBFS]
    return sound[max(audible_ms[0] - 10, 0) : audible_ms[-1] + 20]


def main() -> None:
    wanted = {clip_path(phrase): phrase for phrase in sorted(listed_phrases())}
    for path in sorted(set(CLIPS_DIR.glob("*.opus")) - wanted.keys()):
        path.unlink()
        print(f"removed {path.name}")
    if missing := [path for path in wanted if not path.exists()]:
        voice = load_voice()
        for path in missing:
            encode_audio(path, speak(voice, wanted[path]), bit_rate=BIT_RATE)
            print(f"spoke {path.name}")


if __name__ == "__main__":
    main()
