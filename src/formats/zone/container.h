// The outside of a fastfile: `IWffu100`, a version that tells the game, and one zlib stream. Modern Warfare 2
// adds a time stamp and, in its signed zones, hashes between the stream's chunks.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "base/files.h"

namespace oiw::formats::zone {

inline constexpr size_t fileHeaderSize = 12;

// Each has its zones' version for a value.
enum class Game : uint16_t { Cod4 = 5, ModernWarfare2 = 276, WorldAtWar = 387, BlackOps = 473 };

enum class Accept : uint8_t { Cod4, AnyGame };

// What a file says outside of its stream.
struct Envelope {
    Game game = Game::Cod4;
    std::array<uint8_t, 9> stamp{};  // Modern Warfare 2's: a flag, and when the zone was built
};

// Beyond this size, a zone may inflate to at most that many times its file's. A stock map reaches 2.
inline constexpr size_t freelyInflatedSize = size_t{128} << 20;
inline constexpr size_t maxInflationRatio = 16;

// Enough of a file's start to learn its inflated size.
inline constexpr size_t zoneStartSize = size_t{1} << 16;

// Throws unless it is a PC fastfile within the limits, and returns the size that it declares.
size_t checkZoneStart(base::ByteSpan start, size_t fileSize, Accept accept = Accept::Cod4);

struct InflatedZone {
    std::shared_ptr<void> owner;
    std::span<uint8_t> bytes;
    Envelope envelope;
};

// Refuses a file that is too large, or says that it is, before reading more than its start. Errors name the
// file.
base::Bytes readZoneFile(const base::Path& path, Accept accept = Accept::Cod4);

// Throws for anything but a whole PC fastfile, and says what the file is instead. Signatures are not
// verified.
InflatedZone inflateZone(base::ByteSpan file, Accept accept = Accept::Cod4);

// The file is unsigned.
std::vector<uint8_t> deflateZone(base::ByteSpan stream, const Envelope& envelope = {});

}  // namespace oiw::formats::zone
