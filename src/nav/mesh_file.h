// A mesh as it is cached. All numbers are little-endian.
//
//     "OIWN", u32 version, u64 key, u64 XXH3 of the rest
//     u32 count, then for each tile: its TileFrame, then each of its six arrays as a u32 count and elements
//     three more such arrays: the passages, the exposures and the lookouts
#pragma once

#include <string>

#include "base/bulk.h"
#include "nav/passage.h"
#include "nav/survey.h"
#include "nav/tile.h"

namespace oiw::nav {

// Raise it with any change to the layout, or to how a mesh is built.
inline constexpr uint32_t meshFileVersion = 2;

struct MeshParts {
    std::vector<Tile> tiles;
    std::vector<Passage> passages;
    Survey survey;
};

// A hash of all that a mesh is built from.
uint64_t meshKey(const collision::World& world, std::span<const Vec3> seeds);

std::vector<uint8_t> writeMeshFile(const MeshParts& parts, uint64_t key);

// Throws for a file that is damaged, of another version or for another key. `source` names it.
MeshParts readMeshFile(base::ByteSpan bytes, uint64_t key, const std::string& source);

// The part after the header. Throws for anything that could not be used safely.
MeshParts readMeshParts(base::ByteSpan bytes, const std::string& source);

}  // namespace oiw::nav
