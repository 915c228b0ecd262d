// A mesh's tiles as they are cached. All numbers are little-endian.
//
//     "OIWN", u32 version, u64 key, u64 XXH3 of the rest
//     u32 count, then for each tile: its TileFrame, then each of its five arrays as a u32 count and elements
#pragma once

#include <string>

#include "base/bulk.h"
#include "nav/tile.h"

namespace oiw::nav {

// Raise it with any change to the layout, or to how tiles are built.
inline constexpr uint32_t meshFileVersion = 1;

// A hash of all that a mesh is built from.
uint64_t meshKey(const collision::World& world, std::span<const Vec3> seeds);

std::vector<uint8_t> writeMeshFile(std::span<const Tile> tiles, uint64_t key);

// Throws for a file that is damaged, of another version or for another key. `source` names it.
std::vector<Tile> readMeshFile(base::ByteSpan bytes, uint64_t key, const std::string& source);

// The part after the header. Throws for any tile that Detour could not use safely.
std::vector<Tile> readTiles(base::ByteSpan bytes, const std::string& source);

}  // namespace oiw::nav
