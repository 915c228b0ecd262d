// The outside of a fastfile: `IWffu100`, a version that tells the game, and one zlib stream.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/bulk.h"

namespace oiw::formats::zone {

inline constexpr size_t fileHeaderSize = 12;

struct InflatedZone {
    std::shared_ptr<void> owner;
    std::span<uint8_t> bytes;
};

// Throws for anything but a whole, unsigned CoD4 PC fastfile, and says what the file is instead.
InflatedZone inflateZone(base::ByteSpan file);

std::vector<uint8_t> deflateZone(base::ByteSpan stream);

}  // namespace oiw::formats::zone
