#include "render/sprite_tiles.h"

#include <algorithm>

#include "render/targets.h"

namespace oiw::render {
namespace {

// As shares of the view. Less than the first is not worth leaving the raster units for, and a run neither
// starts nor ends with a draw that covers less than the second, such as the bullet holes.
constexpr float leastTiledCover = 0.3F;
constexpr float leastEndCover = 0.02F;

// The pixels that a quad may touch: the first, and one beyond the last.
std::array<uint16_t, 4> pixelsUnder(const QuadData& quad, const ViewData& view) {
    Vec2 least{1};
    Vec2 most{-1};
    std::array<Vec3, 4> clip{};
    for (size_t corner = 0; corner < 4; ++corner) {
        const Vec3 point{quad.corners[corner]};
        clip[corner] = {glm::dot(point, Vec3{view.clipX}), glm::dot(point, Vec3{view.clipY}),
                        glm::dot(point, Vec3{view.clipW})};
    }
    const float near = view.clipZ.w;
    const auto add = [&](Vec3 point) {
        const Vec2 place = glm::clamp(Vec2{point} / point.z, -1.0F, 1.0F);
        least = glm::min(least, place);
        most = glm::max(most, place);
    };
    for (size_t corner = 0; corner < 4; ++corner) {
        const Vec3 from = clip[corner];
        const Vec3 to = clip[(corner + 1) % 4];
        if (from.z >= near) add(from);
        if ((from.z >= near) != (to.z >= near))
            add({Vec2{glm::mix(from, to, (near - from.z) / (to.z - from.z))}, near});
    }
    if (!(least.x < most.x && least.y < most.y)) return {};
    const Vec2 corner{view.area};
    const Vec2 half = Vec2{view.area.z, view.area.w} / 2.0F;
    const Vec2 first = corner + (least + 1.0F) * half;
    const Vec2 end = glm::min(corner + (most + 1.0F) * half + 1.0F, corner + 2.0F * half);
    return {static_cast<uint16_t>(first.x), static_cast<uint16_t>(first.y), static_cast<uint16_t>(end.x),
            static_cast<uint16_t>(end.y)};
}

VkRect2D rectangleOf(const TiledQuad& quad) {
    const auto [left, top, right, bottom] = quad.pixels;
    return {{left, top}, {static_cast<uint32_t>(right - left), static_cast<uint32_t>(bottom - top)}};
}

float pixelCount(VkRect2D area) {
    return static_cast<float>(area.extent.width) * static_cast<float>(area.extent.height);
}

// A run of draws that the kernel could blend, while it is being gathered.
class TileGatherer {
public:
    TileGatherer(const DrawRun& run, DrawList& list)
        : run_{run}, list_{list}, firstLook_{list.tiledLooks.size()}, looksEnd_{firstLook_} {
        tiles_.first = static_cast<uint32_t>(list.tiledQuads.size());
    }

    // Takes draws from the start of `draws`, and returns how many of them belong to the run. None do if the
    // first is not the start of one.
    size_t gather(std::span<const Draw> draws) {
        size_t kept = 0;
        for (size_t taken = 0; taken < draws.size(); ++taken) {
            const std::optional<float> cover = add(draws[taken]);
            if (!cover || (kept == 0 && *cover < leastEndCover)) break;
            if (*cover < leastEndCover) continue;
            kept = taken + 1;
            cover_ += *cover;
            tiles_.count = static_cast<uint32_t>(list_.tiledQuads.size()) - tiles_.first;
            looksEnd_ = list_.tiledLooks.size();
        }
        return kept;
    }

    // Gives nothing if the raster units had better draw them after all.
    std::optional<TileRun> finish() {
        const bool isWorthIt = cover_ >= leastTiledCover;
        list_.tiledQuads.resize(tiles_.first + (isWorthIt ? tiles_.count : 0));
        list_.tiledLooks.resize(isWorthIt ? looksEnd_ : firstLook_);
        if (!isWorthIt) return std::nullopt;
        tiles_.area = rectangleOf(list_.tiledQuads.back());
        for (const TiledQuad& quad : std::span{list_.tiledQuads}.subspan(tiles_.first))
            tiles_.area = around(tiles_.area, rectangleOf(quad));
        std::fill(tiles_.textures.begin() + textureCount_, tiles_.textures.end(), tiles_.textures[0]);
        return tiles_;
    }

private:
    // Gives the share of the view that it covers, or nothing if it cannot join.
    std::optional<float> add(const Draw& draw) {
        const Technique& technique = *draw.technique;
        // Marks are thousands of triangles in one thin layer, and not worth measuring.
        if (technique.tiling == 0 || technique.material->source.state.polygonOffset > 0) return std::nullopt;
        const BoundTexture& texture = technique.material->colourMap;
        uint32_t slot = 0;
        while (slot < textureCount_ && tiles_.textures[slot] != texture) ++slot;
        if (slot == tiledTextureCount) return std::nullopt;
        tiles_.textures[slot] = texture;
        textureCount_ = std::max(textureCount_, slot + 1);

        const auto look = static_cast<uint32_t>(list_.tiledLooks.size());
        list_.tiledLooks.push_back({technique.material->constants,
                                    technique.tiling | (draw.firstPerson ? TiledLook::firstPerson : 0),
                                    slot});
        const ViewData& view = list_.viewData[run_.viewData + (draw.firstPerson ? 1 : 0)];
        float pixels = 0;
        const uint32_t first = draw.first / verticesPerQuad;
        for (uint32_t quad = first; quad < first + draw.count / verticesPerQuad; ++quad) {
            const TiledQuad tiled{pixelsUnder(list_.quads[quad], view), quad, look};
            const float covered = pixelCount(rectangleOf(tiled));
            if (covered > 0) list_.tiledQuads.push_back(tiled);
            pixels += covered;
        }
        return pixels / pixelCount(run_.area);
    }

    const DrawRun& run_;
    DrawList& list_;
    size_t firstLook_;
    size_t looksEnd_;
    TileRun tiles_;
    uint32_t textureCount_ = 0;
    float cover_ = 0;
};

}  // namespace

Blending planBlending(const DrawRun& run, DrawList& list) {
    const size_t firstStep = list.blendSteps.size();
    const std::span<const Draw> draws = list.draws(run);
    DrawRun waiting = run;
    waiting.count = 0;
    for (size_t next = 0; next < draws.size();) {
        size_t taken = 1;
        std::optional<TileRun> tiles;
        if (draws[next].technique->tiling != 0) {
            TileGatherer gatherer{run, list};
            taken = std::max<size_t>(gatherer.gather(draws.subspan(next)), 1);
            tiles = gatherer.finish();
        }
        next += taken;
        if (!tiles) {
            waiting.count += taken;
            continue;
        }
        list.blendSteps.push_back({waiting, *tiles});
        waiting.first = run.first + next;
        waiting.count = 0;
    }
    if (waiting.count > 0) list.blendSteps.push_back({waiting});
    return {firstStep, list.blendSteps.size() - firstStep};
}

}  // namespace oiw::render
