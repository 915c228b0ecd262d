// Image processing on the texels of charts.
#pragma once

#include "mapc/geometry/charts.h"

namespace oiw::mapc {

// One chart's part of an array that has a value for each texel, or for each quarter of one.
template <typename Value>
struct Tile {
    Value* values = nullptr;
    uint32_t width = 0;
    uint32_t height = 0;
    float perTexel = 1;

    size_t size() const { return size_t{width} * height; }
    Value& operator[](size_t index) const { return values[index]; }
};

template <typename Values>
auto tileOf(Values& values, const Chart& chart, uint32_t perTexel = 1) {
    auto* first = values.data() + size_t{chart.firstTexel} * perTexel * perTexel;
    return Tile<std::remove_pointer_t<decltype(first)>>{
        first, chart.width * perTexel, chart.height * perTexel, static_cast<float>(perTexel)};
}

// The four values that a GPU blends at `chartUv`, with their weights.
using Footprint = std::array<std::pair<size_t, float>, 4>;
Footprint footprintAt(Vec2 place, uint32_t width, uint32_t height);

template <typename Value>
auto blendAt(const Tile<Value>& tile, Vec2 chartUv) {
    std::remove_const_t<Value> sum{0};
    for (const auto& [index, weight] : footprintAt(chartUv * tile.perTexel, tile.width, tile.height))
        sum += tile[index] * weight;
    return sum;
}

// Spreads the known values over the others. Where none is known, nothing changes. For float and Vec3.
template <typename Value>
void fillGaps(Tile<Value> tile, std::vector<bool> isKnown);

// Bends the values along each seam until both sides blend to the same. For float and Vec3.
template <typename Value>
void stitchSeams(std::vector<Value>& values, const Atlas& atlas, uint32_t perTexel);

// Light that has been gathered by random rays.
struct Gathered {
    Vec3 energy{0};
    Vec3 heading{0};  // the rays' directions, weighted by their brightness
};

// Blurs the known texels, but not across steps in brightness of much more than `noise`.
void denoise(Tile<Gathered> tile, const std::vector<bool>& isKnown, float noise);

}  // namespace oiw::mapc
