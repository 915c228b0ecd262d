#include "nav/mesh_file.h"

#include <algorithm>

#include <xxhash.h>

#include "base/byte_reader.h"
#include "collision/geometry.h"

namespace oiw::nav {
namespace {

constexpr std::string_view meshMagic = "OIWN";

template <typename Element>
base::ByteSpan bytesOf(std::span<const Element> elements) {
    return {reinterpret_cast<const uint8_t*>(elements.data()), elements.size_bytes()};
}

void forEachArray(auto& tile, auto visit) {
    visit(tile.corners);
    visit(tile.polygons);
    visit(tile.areas);
    visit(tile.reliefs);
    visit(tile.reliefVertices);
    visit(tile.reliefTriangles);
}

void forEachWholeArray(auto& parts, auto visit) {
    static_assert(sizeof(Passage) == 44 && sizeof(Lookout) == 56, "padding must not be written");
    visit(parts.passages);
    visit(parts.survey.exposures);
    visit(parts.survey.lookouts);
}

bool isSoundPassage(const Passage& passage) {
    return isPassage(passage.way) && passage.way <= Way::Hop && isInReach(passage.from) &&
           isInReach(passage.to) && isInReach(passage.brink) && std::abs(passage.yaw) <= 360;
}

bool isSoundLookout(const Lookout& lookout) {
    return isInReach(lookout.feet) && std::ranges::all_of(lookout.watches, isInReach) &&
           lookout.watchCount > 0 && lookout.watchCount <= lookout.watches.size() && lookout.worth >= 0 &&
           lookout.worth <= 1;
}

}  // namespace

uint64_t meshKey(const collision::World& world, std::span<const Vec3> seeds) {
    uint64_t key = 0;
    const auto mix = [&](base::ByteSpan bytes) {
        key = XXH3_64bits_withSeed(bytes.data(), bytes.size(), key);
    };
    static_assert(sizeof(collision::Side) == 24 && offsetof(collision::Brush, owner) == 60,
                  "padding must not be hashed");
    const collision::Geometry& geometry = world.geometry();
    mix(bytesOf(seeds));
    mix(bytesOf<collision::Side>(geometry.sides));
    for (const collision::Brush& brush : geometry.brushes)
        mix(bytesOf<collision::Brush>({&brush, 1}).first(offsetof(collision::Brush, owner)));
    for (const collision::Triangle& triangle : geometry.triangles) {
        mix(bytesOf<Vec3>(triangle.corners));
        mix(bytesOf<uint32_t>(std::array{triangle.contents, triangle.surfaceFlags}));
    }
    return key;
}

std::vector<uint8_t> writeMeshFile(const MeshParts& parts, uint64_t key) {
    std::vector<uint8_t> body;
    const auto write = [&](const auto& elements) {
        base::appendValue(body, static_cast<uint32_t>(elements.size()));
        base::appendBytes(body, bytesOf(std::span{elements}));
    };
    base::appendValue(body, static_cast<uint32_t>(parts.tiles.size()));
    for (const Tile& tile : parts.tiles) {
        base::appendValue(body, tile.frame);
        forEachArray(tile, write);
    }
    forEachWholeArray(parts, write);
    std::vector<uint8_t> file;
    base::appendBytes(file, base::asBytes(meshMagic));
    base::appendValue(file, meshFileVersion);
    base::appendValue(file, key);
    base::appendValue(file, uint64_t{XXH3_64bits(body.data(), body.size())});
    base::appendBytes(file, body);
    return file;
}

MeshParts readMeshFile(base::ByteSpan bytes, uint64_t key, const std::string& source) {
    base::ByteReader reader{bytes, source};
    if (base::asText(reader.take(meshMagic.size())) != meshMagic) reader.fail("not a navigation mesh");
    if (reader.read<uint32_t>() != meshFileVersion) reader.fail("made by another version");
    if (reader.read<uint64_t>() != key) reader.fail("made for another map");
    const auto checksum = reader.read<uint64_t>();
    const base::ByteSpan body = reader.take(reader.remaining());
    if (XXH3_64bits(body.data(), body.size()) != checksum) reader.fail("damaged");
    return readMeshParts(body, source);
}

MeshParts readMeshParts(base::ByteSpan bytes, const std::string& source) {
    base::ByteReader reader{bytes, source};
    const auto count = reader.read<uint32_t>();
    if (count > maxTiles) reader.fail("has {} tiles, and the limit is {}", count, maxTiles);
    const auto read = [&](auto& elements) {
        const size_t size = reader.read<uint32_t>();
        const base::ByteSpan data = reader.take(size * sizeof(elements[0]));
        elements.resize(size);
        std::copy(data.begin(), data.end(), reinterpret_cast<uint8_t*>(elements.data()));
    };
    MeshParts parts{.tiles = std::vector<Tile>(count)};
    for (Tile& tile : parts.tiles) {
        tile.frame = reader.read<TileFrame>();
        forEachArray(tile, read);
        if (!isSound(tile)) reader.fail("has a malformed tile");
    }
    forEachWholeArray(parts, read);
    if (parts.passages.size() > maxPassages || !std::ranges::all_of(parts.passages, isSoundPassage))
        reader.fail("has malformed passages");
    const std::vector<Lookout>& lookouts = parts.survey.lookouts;
    if (lookouts.size() > Survey::mostLookouts || !std::ranges::all_of(lookouts, isSoundLookout))
        reader.fail("has malformed lookouts");
    return parts;
}

}  // namespace oiw::nav
