// An animation's tracks are spread over a few pools of bytes, shorts and ints, and can only be read in order:
// the rotations of all bones, then their translations, each sorted by kind. docs/fastfiles.md has the
// details.
#pragma once

#include <cstddef>
#include <cstdint>

namespace oiw::formats::zone::iw3 {

// The meaning of `boneCounts`. A turn is a rotation about z, of which only z and w are stored.
enum TrackKind : uint8_t {
    NoRotation,
    KeyedTurn,
    KeyedRotation,
    ConstantTurn,
    ConstantRotation,
    NarrowTranslation,  // keyed, in 8 bits
    WideTranslation,    // keyed, in 16 bits
    ConstantTranslation,
    NoTranslation,
    AllTracks,
};

// Frame numbers are bytes where the last frame is below this.
inline constexpr size_t narrowFrameLimit = 256;

// A track with more keys than this keeps its wide frame numbers in a pool of their own. In their place is a
// table for seeking: every 256th of them, and the last.
inline constexpr size_t mostInlineKeys = 64;

constexpr size_t seekTableSize(size_t keyCount) {
    return (keyCount - 2) / 256 + 2;
}

}  // namespace oiw::formats::zone::iw3
