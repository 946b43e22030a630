"""Usage: python3 denoise.py FOLDER

Cleans FOLDER/noisy.npz into FOLDER/clean.npy with the C API of the Open Image Denoise 2 installed
under $OIDN_DIR. It runs outside Blender so that their libraries never meet.
"""

import ctypes
import os
import sys
from ctypes import POINTER, c_bool, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path

import numpy as np

DEVICE_TYPE_CPU = 1
FORMAT_FLOAT3 = 3
LIBRARY = "libOpenImageDenoise.dylib" if sys.platform == "darwin" else "libOpenImageDenoise.so"
SIGNATURES = {
    "oidnNewDevice": (c_void_p, [c_int]),
    "oidnCommitDevice": (None, [c_void_p]),
    "oidnGetDeviceError": (c_int, [c_void_p, POINTER(c_char_p)]),
    "oidnNewFilter": (c_void_p, [c_void_p, c_char_p]),
    "oidnSetSharedFilterImage": (None, [c_void_p, c_char_p, c_void_p, c_int] + [c_size_t] * 5),
    "oidnSetFilterBool": (None, [c_void_p, c_char_p, c_bool]),
    "oidnCommitFilter": (None, [c_void_p]),
    "oidnExecuteFilter": (None, [c_void_p]),
}


def load_library() -> ctypes.CDLL:
    library = ctypes.CDLL(str(Path(os.environ["OIDN_DIR"]) / "lib" / LIBRARY))
    for name, (result, arguments) in SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def denoise(noisy: np.ndarray, albedo: np.ndarray, normal: np.ndarray) -> np.ndarray:
    """Returns RGBA `noisy` with its RGB cleaned; albedo and normal tell detail from noise."""
    oidn = load_library()
    device = oidn.oidnNewDevice(DEVICE_TYPE_CPU)
    oidn.oidnCommitDevice(device)
    height, width, _ = noisy.shape
    named = {b"color": noisy, b"albedo": albedo.clip(0, 1), b"normal": normal, b"output": noisy}
    images = {name: pixels[..., :3].astype(np.float32, order="C") for name, pixels in named.items()}
    job = oidn.oidnNewFilter(device, b"RT")
    for name, pixels in images.items():
        address = pixels.ctypes.data
        oidn.oidnSetSharedFilterImage(job, name, address, FORMAT_FLOAT3, width, height, 0, 0, 0)
    oidn.oidnSetFilterBool(job, b"hdr", True)
    oidn.oidnCommitFilter(job)
    oidn.oidnExecuteFilter(job)
    message = c_char_p()
    if oidn.oidnGetDeviceError(device, ctypes.byref(message)):
        raise RuntimeError(message.value.decode())
    return np.dstack([images[b"output"], noisy[..., 3]])


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    passes = np.load(folder / "noisy.npz")
    np.save(folder / "clean.npy", denoise(passes["color"], passes["albedo"], passes["normal"]))
