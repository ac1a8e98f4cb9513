"""PyMuPDF, made quiet and safe to call from several threads."""

import threading
from typing import Any

import pymupdf as _pymupdf

pymupdf: Any = _pymupdf  # it claims to be typed, but most of its functions are not
MUPDF_LOCK = threading.RLock()  # PyMuPDF has one global context

pymupdf.TOOLS.mupdf_display_errors(False)  # they would go to standard output
