import base64
import io
import wave


def silence(seconds):
    """As an address that a page can play."""
    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(b"\x80" * int(8000 * seconds))
    return f"data:audio/wav;base64,{base64.b64encode(sound.getvalue()).decode()}"
