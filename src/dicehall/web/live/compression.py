"""uvicorn's sockets, with quicker compression than it has an option for.

A move sends some 150 KB of markup, which shrinks to an eighth. ISA-L does that in a tenth of the time that
uvicorn takes. Each message is compressed alone, so a waiting socket holds no compressor.
"""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

try:
    from isal.isal_zlib import compressobj
except ImportError:  # It is made only for the usual processors.
    from zlib import compressobj  # type: ignore[assignment]

_FLUSH_MARK = b"\x00\x00\xff\xff"


class CompressingProtocol(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.conn.available_extensions = [_Offer(server_no_context_takeover=True, client_max_window_bits=12)]


class _Offer(ServerPerMessageDeflateFactory):
    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], PerMessageDeflate]:
        answer, agreed = super().process_request_params(params, accepted_extensions)
        return answer, _Deflate(
            agreed.remote_no_context_takeover,
            agreed.local_no_context_takeover,
            agreed.remote_max_window_bits,
            agreed.local_max_window_bits,
        )


class _Deflate(PerMessageDeflate):
    def encode(self, frame: Frame) -> Frame:
        """RFC 7692, section 7.2.1, which also lets any message go uncompressed."""
        if frame.opcode is not Opcode.TEXT or not frame.fin:
            return frame
        packer = compressobj(1, wbits=-self.local_max_window_bits)
        packed = packer.compress(frame.data) + packer.flush(zlib.Z_SYNC_FLUSH)
        return replace(frame, data=packed.removesuffix(_FLUSH_MARK), rsv1=True)
