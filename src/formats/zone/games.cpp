#include "formats/zone/games.h"

#include <cstring>

#include "formats/zone/iw3/layout.h"
#include "formats/zone/iw4/layout.h"
#include "formats/zone/stream.h"
#include "formats/zone/t4/layout.h"
#include "formats/zone/t5/layout.h"

namespace oiw::formats::zone {
namespace {

// The version is the same for both widths. A stream starts with two counts, each with a pointer that is null
// or has all bits set, and those of one width make no sense at the other.
bool hasWidePointers(base::ByteSpan stream) {
    struct {
        uint32_t symbolCount;
        uint32_t padding;
        uint64_t symbols;
        uint64_t entryCount;
        uint64_t entries;
    } contents{};
    const size_t start = streamHeaderSize(iw4::layout());
    if (stream.size() < start + sizeof contents) return false;
    std::memcpy(&contents, &stream[start], sizeof contents);
    return contents.symbols == (contents.symbolCount == 0 ? 0 : UINT64_MAX) && contents.entries == UINT64_MAX;
}

}  // namespace

const Layout& layoutOf(Game game) {
    switch (game) {
    case Game::ModernWarfare2: return iw4::layout();
    case Game::WorldAtWar: return t4::layout();
    case Game::BlackOps: return t5::layout();
    case Game::Cod4: break;
    }
    return iw3::layout();
}

const Layout& layoutOf(const InflatedZone& zone) {
    const Game game = zone.envelope.game;
    return game == Game::ModernWarfare2 && hasWidePointers(zone.bytes) ? iw4::wideLayout() : layoutOf(game);
}

}  // namespace oiw::formats::zone
