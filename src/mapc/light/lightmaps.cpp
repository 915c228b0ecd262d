// Direct light is measured first. Then each pass sends rays from every texel, which find the sky or the
// light that the pass before left on other surfaces.
#include "mapc/light/lightmaps.h"

#include <algorithm>
#include <cmath>

#include "mapc/light/filters.h"
#include "mapc/light/spots.h"

namespace oiw::mapc {
namespace {

constexpr float greatestAlbedo = 0.8F;
constexpr float steepestLean = 2;

struct BakedTexel {
    std::array<Spot, 4> spots;  // in the open; those that it has come first
    uint32_t spotCount = 0;
    Gathered lamps;
    Vec3 primaries{0};  // energy
    Vec3 unchosen{0};   // what the primary lights that are not its chart's would have added in the game
};

// Points of a Fibonacci spiral on a disc, lifted onto the hemisphere: as dense as the cosine, and even.
class RayFan {
public:
    explicit RayFan(int count) {
        constexpr float goldenAngle = 137.50776F;
        for (int ray = 0; ray < count; ++ray)
            turns_.emplace_back(cosDegrees(goldenAngle * static_cast<float>(ray)),
                                sinDegrees(goldenAngle * static_cast<float>(ray)));
    }

    size_t size() const { return turns_.size(); }

    Vec3 direction(size_t ray, float shift) const {
        const float share = (static_cast<float>(ray) + shift) / static_cast<float>(turns_.size());
        return {turns_[ray] * std::sqrt(share), std::sqrt(std::max(1 - share, 0.0F))};
    }

private:
    std::vector<Vec2> turns_;
};

class SurfaceBaker {
public:
    SurfaceBaker(const LitScene& scene, const LightQuality& quality, Work& work)
        : scene_{scene},
          mesh_{scene.mesh},
          charts_{scene.mesh.atlas.charts},
          quality_{quality},
          work_{work},
          texels_(mesh_.atlas.texelCount),
          gathered_(texels_.size()),
          spotCounts_(4 * texels_.size()) {
        light_.chartLights.resize(charts_.size());
        light_.visibility.resize(4 * texels_.size());
        for (auto* plane : {&light_.baked, &light_.lean, &light_.falling}) plane->resize(texels_.size());
    }

    SurfaceLight bake() {
        const std::vector<Band> bands = bandsOf(mesh_.atlas);
        work_.forEach("primary lights", charts_.size(),
                      [&](size_t chart) { light_.chartLights[chart] = choosePrimary(chart); });
        work_.forEach("direct light", bands.size(), [&](size_t band) { lightDirectly(bands[band]); });
        for (size_t pass = 0; pass < quality_.rays.size(); ++pass) {
            const std::string stage = fmt::format("bounce {} of {}", pass + 1, quality_.rays.size());
            const RayFan fan{quality_.rays[pass]};
            work_.forEach(stage, charts_.size(), [&](size_t chart) { sumFallingLight(charts_[chart]); });
            work_.forEach(stage, texels_.size(), [&](size_t texel) { gather(texel, fan, pass); });
        }
        work_.forEach("denoising", charts_.size(), [&](size_t chart) { finishChart(charts_[chart]); });
        stitchSeams(light_.baked, mesh_.atlas, 1);
        stitchSeams(light_.visibility, withSeamsOfOneLight(), 2);
        return std::move(light_);
    }

private:
    // Of a light: its colour, and the cosine at which it arrives times how much of it does.
    struct Incidence {
        Arrival arrival;
        float share = 0;
    };

    Incidence incidence(const assets::PrimaryLight& light, const Spot& spot) const {
        const Vec3 position = spot.position(mesh_);
        const Arrival arrival = arrivalAt(light, position);
        const float cosine = glm::dot(arrival.direction, spot.normal(mesh_));
        if (cosine <= 0 || arrival.colour == Vec3{0}) return {};
        return {arrival, cosine * scene_.obstacles.visibility(position, arrival,
                                                              mesh_.triangles[spot.triangle].model)};
    }

    std::vector<const assets::PrimaryLight*> lightsNear(std::span<const assets::PrimaryLight> lights,
                                                        size_t chart) const {
        Bounds box;
        for (const Triangle& triangle : mesh_.trianglesOf(chart)) box.add(triangle.bounds());
        std::vector<const assets::PrimaryLight*> near;
        for (const assets::PrimaryLight& light : lights) {
            if (!box.empty() && mayReach(light, box)) near.push_back(&light);
        }
        return near;
    }

    // The one that gives the chart most light, or else the sun.
    uint8_t choosePrimary(size_t chart) const {
        const auto near = lightsNear(scene_.lights.primaries, chart);
        if (near.size() < 2) return sunLight;
        std::pair best{0.0F, sunLight};
        for (const assets::PrimaryLight* light : near) {
            float sum = 0;
            for (uint32_t index = mesh_.chartStarts[chart]; index < mesh_.chartStarts[chart + 1]; ++index) {
                for (const Vec2 weights : {Vec2{0.33F}, Vec2{0.15F}, Vec2{0.7F, 0.15F}, Vec2{0.15F, 0.7F}}) {
                    const auto [arrival, share] = incidence(*light, {index, weights});
                    sum += brightness(arrival.colour) * share * mesh_.triangles[index].area();
                }
            }
            if (sum > best.first) best = {sum, static_cast<uint8_t>(light - scene_.lights.primaries.data())};
        }
        return best.second;
    }

    void lightDirectly(const Band& band) {
        const Chart& chart = charts_[band.chart];
        const assets::PrimaryLight& chosen = scene_.lights.primaries[light_.chartLights[band.chart]];
        const auto visibility = tileOf(light_.visibility, chart, 2);
        const auto counts = tileOf(spotCounts_, chart, 2);
        const auto texels = tileOf(texels_, chart);
        for (const auto& [quarter, spot] : spotsIn(mesh_, band, quality_.spotsPerSide)) {
            const Triangle& triangle = mesh_.triangles[spot.triangle];
            const Vec3 position = spot.position(mesh_);
            if (counts[quarter] == 255 ||
                scene_.obstacles.isInsideSolid(position, triangle.normal, triangle.model))
                continue;
            if (counts[quarter]++ == 0) {
                BakedTexel& texel = texels[texelOfQuarter(quarter, chart)];
                texel.spots[texel.spotCount++] = spot;
            }
            const Arrival arrival = arrivalAt(chosen, position);
            const float seen = glm::dot(arrival.direction, spot.normal(mesh_)) > 0
                                   ? scene_.obstacles.visibility(position, arrival, triangle.model)
                                   : 0;
            visibility[quarter] += (seen - visibility[quarter]) / counts[quarter];
        }

        const auto lamps = lightsNear(scene_.lights.lamps, band.chart);
        const auto primaries = lightsNear(scene_.lights.primaries, band.chart);
        for (size_t index = size_t{band.firstRow} * chart.width;
             index < size_t{band.firstRow + band.rowCount} * chart.width; ++index) {
            BakedTexel& texel = texels[index];
            for (const Spot& spot : std::span{texel.spots}.first(texel.spotCount)) {
                const float weight = 1 / static_cast<float>(texel.spotCount);
                for (const assets::PrimaryLight* lamp : lamps) {
                    const auto [arrival, share] = incidence(*lamp, spot);
                    const Vec3 energy = arrival.colour * arrival.colour * share * weight;
                    texel.lamps = {texel.lamps.energy + energy,
                                   texel.lamps.heading + arrival.direction * brightness(energy)};
                }
                for (const assets::PrimaryLight* primary : primaries) {
                    const auto [arrival, share] = incidence(*primary, spot);
                    texel.primaries += arrival.colour * arrival.colour * share * weight;
                    if (primary != &chosen) texel.unchosen += arrival.colour * share * weight;
                }
            }
        }
    }

    static size_t texelOfQuarter(size_t quarter, const Chart& chart) {
        return quarter / (4 * chart.width) * chart.width + quarter % (2 * chart.width) / 2;
    }

    std::vector<bool> texelsWithSpots(const Chart& chart) const {
        const auto texels = tileOf(texels_, chart);
        std::vector<bool> hasSpots(texels.size());
        for (size_t index = 0; index < texels.size(); ++index) hasSpots[index] = texels[index].spotCount != 0;
        return hasSpots;
    }

    void sumFallingLight(const Chart& chart) {
        for (size_t index = chart.firstTexel; index < chart.firstTexel + chart.width * chart.height; ++index)
            light_.falling[index] =
                texels_[index].lamps.energy + texels_[index].primaries + gathered_[index].energy;
        fillGaps(tileOf(light_.falling, chart), texelsWithSpots(chart));
    }

    void gather(size_t index, const RayFan& fan, size_t pass) {
        BakedTexel& texel = texels_[index];
        base::Random random{index * 16 + pass};
        const float turn = random.between(0, 360);
        const float shift = random.unit();
        Gathered sum;
        size_t backs = 0;
        bool seesSky = false;
        for (uint32_t first = 0; first < texel.spotCount; ++first) {
            const Spot& spot = texel.spots[first];
            const Triangle& triangle = mesh_.triangles[spot.triangle];
            const Vec3 position = spot.position(mesh_);
            const Vec3 normal = spot.normal(mesh_);
            const auto [across, along] = base::planeAxes(normal);
            const Vec3 forward = Vec3{across} * cosDegrees(turn) + Vec3{along} * sinDegrees(turn);
            const Axes axes{forward, glm::cross(normal, forward), normal};
            for (size_t ray = first; ray < fan.size(); ray += texel.spotCount) {
                Vec3 direction = axes.toWorld(fan.direction(ray, shift));
                // A smoothed normal leans, and some of its rays would go into the surface.
                if (glm::dot(direction, triangle.normal) < 0)
                    direction = glm::reflect(direction, triangle.normal);
                const Sighting seen = scene_.obstacles.look({position, direction}, triangle.model, random);
                const Vec3 energy = light_.energyFrom(scene_, seen, direction);
                sum = {sum.energy + energy, sum.heading + direction * brightness(energy)};
                backs +=
                    seen.obstacle != nullptr && seen.obstacle->triangle != none && seen.isFromBehind ? 1 : 0;
                seesSky |= seen.obstacle == nullptr && direction.z > 0;
            }
        }
        gathered_[index] = {sum.energy / static_cast<float>(fan.size()),
                            sum.heading / static_cast<float>(fan.size())};
        // It lies under terrain, and its darkness would creep up the wall.
        if (pass + 1 == quality_.rays.size() && !seesSky && backs * 3 > fan.size()) texel.spotCount = 0;
    }

    // Light from a whole hemisphere has a mean direction of length 2/3, and light from one lamp of length 1.
    Vec3 leanOf(const Gathered& light, const Spot& spot) const {
        const Vec3 mean = light.heading / std::max(brightness(light.energy), 1e-9F);
        const Vec3 local = mesh_.triangles[spot.triangle].tangentSpace(spot.normal(mesh_)).toLocal(mean);
        return {glm::clamp(Vec2{local} / std::max(local.z, 1e-3F), -steepestLean, steepestLean),
                std::clamp(2 * glm::length(mean) - 1.2F, 0.0F, 0.8F)};
    }

    void finishChart(const Chart& chart) {
        const std::vector<bool> isKnown = texelsWithSpots(chart);
        // Most noise comes from whether a ray finds the sky.
        const float noise = 0.5F * std::sqrt((brightness(scene_.lights.sky) + 0.05F) /
                                             static_cast<float>(quality_.rays.back()));
        denoise(tileOf(gathered_, chart), isKnown, noise);
        for (size_t index = chart.firstTexel; index < chart.firstTexel + isKnown.size(); ++index) {
            const BakedTexel& texel = texels_[index];
            const Gathered all{texel.lamps.energy + gathered_[index].energy,
                               texel.lamps.heading + gathered_[index].heading};
            light_.baked[index] = glm::sqrt(all.energy) + texel.unchosen + scene_.lights.ambient;
            if (texel.spotCount != 0) light_.lean[index] = leanOf(all, texel.spots.front());
        }
        fillGaps(tileOf(light_.baked, chart), isKnown);
        fillGaps(tileOf(light_.lean, chart), isKnown);
        sumFallingLight(chart);

        const auto counts = tileOf(spotCounts_, chart, 2);
        std::vector<bool> isMeasured(counts.size());
        for (size_t quarter = 0; quarter < counts.size(); ++quarter)
            isMeasured[quarter] = counts[quarter] != 0 && isKnown[texelOfQuarter(quarter, chart)];
        fillGaps(tileOf(light_.visibility, chart, 2), std::move(isMeasured));
    }

    Atlas withSeamsOfOneLight() const {
        Atlas atlas = mesh_.atlas;
        std::erase_if(atlas.seams, [&](const Seam& seam) {
            return light_.chartLights[seam.charts[0]] != light_.chartLights[seam.charts[1]];
        });
        return atlas;
    }

    const LitScene& scene_;
    const Mesh& mesh_;
    const std::vector<Chart>& charts_;
    const LightQuality& quality_;
    Work& work_;
    std::vector<BakedTexel> texels_;
    std::vector<Gathered> gathered_;
    std::vector<uint8_t> spotCounts_;  // by quarter
    SurfaceLight light_;
};

}  // namespace

Vec3 SurfaceLight::energyFrom(const LitScene& scene, const Sighting& seen, Vec3 direction) const {
    if (seen.obstacle == nullptr) return direction.z > 0 ? scene.lights.sky : Vec3{0};
    const Paint& paint = scene.palette[seen.obstacle->material];
    const Vec3 albedo = glm::min(paint.colour * paint.colour * scene.lights.bounce, greatestAlbedo);
    // Props have no lightmap, and are taken to stand in half shade.
    if (seen.obstacle->triangle == none) return albedo * scene.lights.sky * 0.25F;
    const Triangle& triangle = scene.mesh.triangles[seen.obstacle->triangle];
    if (seen.isFromBehind || triangle.chart == none) return Vec3{0};
    const auto tile = tileOf(falling, scene.mesh.atlas.charts[triangle.chart]);
    const glm::uvec2 texel = glm::clamp(triangle.at(&Corner::chartUv, seen.hit.weights), Vec2{0},
                                        Vec2{tile.width - 1, tile.height - 1});
    return albedo * tile[texel.y * tile.width + texel.x];
}

Vec3 SurfaceLight::shownAt(const LitScene& scene, const Triangle& triangle, Vec2 weights) const {
    const Chart& chart = scene.mesh.atlas.charts[triangle.chart];
    const Vec2 chartUv = triangle.at(&Corner::chartUv, weights);
    const Arrival arrival = arrivalAt(scene.lights.primaries[chartLights[triangle.chart]],
                                      triangle.at(&Corner::position, weights));
    const float cosine =
        std::max(glm::dot(glm::normalize(triangle.at(&Corner::normal, weights)), arrival.direction), 0.0F);
    return blendAt(tileOf(baked, chart), chartUv) +
           arrival.colour * cosine * blendAt(tileOf(visibility, chart, 2), chartUv);
}

SurfaceLight bakeSurfaces(const LitScene& scene, const LightQuality& quality, Work& work) {
    return SurfaceBaker{scene, quality, work}.bake();
}

}  // namespace oiw::mapc
