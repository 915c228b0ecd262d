// The outside of a fastfile: `IWffu100`, a version that tells the game, and one zlib stream.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/files.h"

namespace oiw::formats::zone {

inline constexpr size_t fileHeaderSize = 12;

// Beyond this size, a zone may inflate to at most that many times its file's. A stock map reaches 2.
inline constexpr size_t freelyInflatedSize = size_t{128} << 20;
inline constexpr size_t maxInflationRatio = 16;

// Enough of a file's start to learn its inflated size.
inline constexpr size_t zoneStartSize = size_t{1} << 16;

// Throws unless it is an unsigned CoD4 PC fastfile within the limits, and returns the size that it declares.
size_t checkZoneStart(base::ByteSpan start, size_t fileSize);

struct InflatedZone {
    std::shared_ptr<void> owner;
    std::span<uint8_t> bytes;
};

// Refuses a file that is too large, or says that it is, before reading more than its start. Errors name the
// file.
base::Bytes readZoneFile(const base::Path& path);

// Throws for anything but a whole, unsigned CoD4 PC fastfile, and says what the file is instead.
InflatedZone inflateZone(base::ByteSpan file);

std::vector<uint8_t> deflateZone(base::ByteSpan stream);

}  // namespace oiw::formats::zone
