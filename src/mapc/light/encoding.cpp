// The game lights a bump N with A * N.z + B * dot(N, L). A is the upper half of the secondary lightmap and B
// the lower, and their alphas are the slopes of L.
#include <algorithm>
#include <cmath>

#include "mapc/light/filters.h"
#include "mapc/light/lightmaps.h"
#include "mapc/picture.h"

namespace oiw::mapc {
namespace {

// Whatever the lean, a surface without bumps gets exactly `light`.
std::array<assets::Bgra, 2> encodeTexel(Vec3 light, Vec3 lean, Vec3 ambient, bool isRounded) {
    const auto rounded = [&](Vec3 value, float step) {
        return isRounded ? glm::round(value / step) * step : value;
    };
    lean = rounded(lean, 0.25F);
    const Vec2 scale{4.08F, 4.0645F};
    const Vec2 offset{2.08F, 2.0645F};
    const Vec2 stored = (Vec2{lean} + offset) / scale;
    const std::array slopeBytes{toByte(stored.x), toByte(stored.y)};
    const float rise =
        glm::normalize(Vec3{Vec2{slopeBytes[0], slopeBytes[1]} / 255.0F * scale - offset, 1}).z;

    const Vec3 directed = glm::clamp(
        rounded(glm::max((light - ambient) * lean.z, light - 1.0F) / rise, 12.0F / 255), 0.0F, 1.0F);
    const Vec3 even = rounded(light - directed * rise, 2.0F / 255);
    return {{{toByte(even.b), toByte(even.g), toByte(even.r), slopeBytes[0]},
             {toByte(directed.b), toByte(directed.g), toByte(directed.r), slopeBytes[1]}}};
}

}  // namespace

void addLightmaps(const SurfaceLight& light, const LitScene& scene, const LightQuality& quality,
                  assets::GfxWorld& world, std::vector<assets::Image>& images) {
    constexpr size_t halfSize = size_t{4} * pageTexels * pageTexels;
    const Atlas& atlas = scene.mesh.atlas;
    for (uint32_t page = 0; page < atlas.pageCount; ++page) {
        std::vector<uint8_t> primary(halfSize);
        std::vector<uint8_t> secondary(2 * halfSize);
        for (const Chart& chart : atlas.charts) {
            if (chart.page != page) continue;
            const auto visibility = tileOf(light.visibility, chart, 2);
            for (size_t i = 0; i < visibility.size(); ++i)
                primary[(2 * chart.top + i / visibility.width) * 2 * pageTexels + 2 * chart.left +
                        i % visibility.width] =
                    toByte(quality.isRounded ? std::round(visibility[i] * 15) / 15 : visibility[i]);
            for (size_t i = 0; i < size_t{chart.width} * chart.height; ++i) {
                const size_t at =
                    4 * ((chart.top + i / chart.width) * pageTexels + chart.left + i % chart.width);
                const auto halves =
                    encodeTexel(light.baked[chart.firstTexel + i], light.lean[chart.firstTexel + i],
                                scene.lights.ambient, quality.isRounded);
                for (size_t half = 0; half < 2; ++half)
                    std::copy(halves[half].begin(), halves[half].end(), &secondary[half * halfSize + at]);
            }
        }
        const assets::Lightmap names{fmt::format("*lightmap{}_primary", page),
                                     fmt::format("*lightmap{}_secondary", page)};
        images.push_back({names.primary, assets::Pixels{assets::PixelFormat::Luminance8,
                                                        2 * pageTexels,
                                                        2 * pageTexels,
                                                        1,
                                                        {base::Bytes{std::move(primary)}}}});
        images.push_back({names.secondary, assets::Pixels{assets::PixelFormat::Bgra8,
                                                          pageTexels,
                                                          2 * pageTexels,
                                                          1,
                                                          {base::Bytes{std::move(secondary)}}}});
        world.lightmaps.push_back(names);
    }
}

}  // namespace oiw::mapc
