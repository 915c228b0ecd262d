// The layout of the first version of replays. It never changes.
#pragma once

#include "base/bit_codec.h"
#include "server/replay.h"

namespace oiw::server {

// What that version did not store gets its plainest value.
ReplayPiece readPieceOfVersion1(base::BitReader& bits, size_t weaponCount);

}  // namespace oiw::server
