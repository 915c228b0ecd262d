#include "mapc/light/filters.h"

#include <algorithm>
#include <cmath>

#include "mapc/light/lights.h"

namespace oiw::mapc {
namespace {

// Calls `visit(index, weight)` for a texel and the eight around it, with binomial weights.
template <typename Visit>
void forEachAround(size_t index, uint32_t width, uint32_t height, Visit visit) {
    const size_t column = index % width;
    const size_t row = index / width;
    for (size_t y = std::max<size_t>(row, 1) - 1; y <= row + 1 && y < height; ++y) {
        for (size_t x = std::max<size_t>(column, 1) - 1; x <= column + 1 && x < width; ++x)
            visit(y * width + x, (x == column ? 2.0F : 1.0F) * (y == row ? 2.0F : 1.0F));
    }
}

}  // namespace

Footprint footprintAt(Vec2 place, uint32_t width, uint32_t height) {
    const Vec2 low = glm::clamp(glm::floor(place - 0.5F), Vec2{0}, Vec2{width - 2, height - 2});
    const Vec2 share = glm::clamp(place - 0.5F - low, 0.0F, 1.0F);
    const size_t first = static_cast<size_t>(low.y) * width + static_cast<size_t>(low.x);
    return {{{first, (1 - share.x) * (1 - share.y)},
             {first + 1, share.x * (1 - share.y)},
             {first + width, (1 - share.x) * share.y},
             {first + width + 1, share.x * share.y}}};
}

template <typename Value>
void fillGaps(Tile<Value> tile, std::vector<bool> isKnown) {
    std::vector<bool> isReached = isKnown;
    std::vector<size_t> ring;
    for (size_t index = 0; index < tile.size(); ++index) {
        if (isKnown[index]) continue;
        forEachAround(index, tile.width, tile.height, [&](size_t other, float) {
            if (isKnown[other]) isReached[index] = true;
        });
        if (isReached[index]) ring.push_back(index);
    }
    while (!ring.empty()) {
        std::vector<size_t> next;
        for (const size_t index : ring) {
            Value sum{0};
            float total = 0;
            forEachAround(index, tile.width, tile.height, [&](size_t other, float weight) {
                if (isKnown[other]) {
                    sum += tile[other] * weight;
                    total += weight;
                }
                if (!isReached[other]) next.push_back(other);
                isReached[other] = true;
            });
            tile[index] = sum / total;
        }
        for (const size_t index : ring) isKnown[index] = true;
        ring = std::move(next);
    }
}

// Each step makes one pair of points agree by the least change. Repeating them converges on all.
template <typename Value>
void stitchSeams(std::vector<Value>& values, const Atlas& atlas, uint32_t perTexel) {
    constexpr int rounds = 8;
    std::vector<std::array<Footprint, 2>> pairs;
    for (const Seam& seam : atlas.seams) {
        const float length = std::max(glm::distance(seam.starts[0], seam.ends[0]),
                                      glm::distance(seam.starts[1], seam.ends[1]));
        const int steps = static_cast<int>(length * static_cast<float>(perTexel) * 1.5F) + 1;
        for (int step = 0; step <= steps; ++step) {
            std::array<Footprint, 2>& pair = pairs.emplace_back();
            for (size_t side = 0; side < 2; ++side) {
                const Tile<Value> tile = tileOf(values, atlas.charts[seam.charts[side]], perTexel);
                const Vec2 place = glm::mix(seam.starts[side], seam.ends[side],
                                            static_cast<float>(step) / static_cast<float>(steps));
                pair[side] = footprintAt(place * tile.perTexel, tile.width, tile.height);
                for (auto& [index, weight] : pair[side]) {
                    index += static_cast<size_t>(tile.values - values.data());
                    weight *= side == 0 ? 1 : -1;
                }
            }
        }
    }
    for (int round = 0; round < rounds; ++round) {
        for (const auto& pair : pairs) {
            Value gap{0};
            float squares = 0;
            for (const Footprint& side : pair) {
                for (const auto& [index, weight] : side) {
                    gap += values[index] * weight;
                    squares += weight * weight;
                }
            }
            for (const Footprint& side : pair) {
                for (const auto& [index, weight] : side) values[index] -= gap * (weight / squares);
            }
        }
    }
}

template void fillGaps(Tile<float>, std::vector<bool>);
template void fillGaps(Tile<Vec3>, std::vector<bool>);
template void stitchSeams(std::vector<float>&, const Atlas&, uint32_t);
template void stitchSeams(std::vector<Vec3>&, const Atlas&, uint32_t);

void denoise(Tile<Gathered> tile, const std::vector<bool>& isKnown, float noise) {
    std::vector<float> levels(tile.size());
    for (const float tolerance : {4 * noise, 2.5F * noise, 1.5F * noise}) {
        const std::vector<Gathered> before{tile.values, tile.values + tile.size()};
        for (size_t index = 0; index < tile.size(); ++index)
            levels[index] = std::sqrt(brightness(before[index].energy));
        for (size_t index = 0; index < tile.size(); ++index) {
            if (!isKnown[index]) continue;
            Gathered sum;
            float total = 0;
            forEachAround(index, tile.width, tile.height, [&](size_t other, float weight) {
                if (!isKnown[other]) return;
                const float step = (levels[other] - levels[index]) / tolerance;
                weight /= 1 + step * step * step * step;
                sum = {sum.energy + before[other].energy * weight,
                       sum.heading + before[other].heading * weight};
                total += weight;
            });
            tile[index] = {sum.energy / total, sum.heading / total};
        }
    }
}

}  // namespace oiw::mapc
