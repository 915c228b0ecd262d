#include "mapc/light/grid.h"

#include <algorithm>
#include <cmath>

namespace oiw::mapc {
namespace {

constexpr Vec3 gridSpacing{32, 32, 64};
constexpr float gridReach = 131072;
constexpr float gridHeadroom = 96;  // inches above the ground
constexpr float leastGroundRise = 0.5F;

// The grid's points around a box, as far as `limit` allows.
struct PointRange {
    glm::ivec3 low;
    glm::ivec3 high;

    PointRange(const Bounds& box, const Bounds& limit)
        : low{glm::max(glm::floor((glm::max(box.mins, limit.mins) + gridReach) / gridSpacing), 0.0F)},
          high{glm::min(glm::ceil((glm::min(box.maxs, limit.maxs) + gridReach) / gridSpacing),
                        2 * gridReach / gridSpacing - 1.0F)} {}

    double columnCount() const {
        return high.z < low.z ? 0 : std::max(high.x - low.x + 1.0, 0.0) * std::max(high.y - low.y + 1.0, 0.0);
    }
    double count() const { return columnCount() * (high.z - low.z + 1); }

    void addTo(std::vector<GridPlace>& places) const {
        for (int x = low.x; x <= high.x; ++x) {
            for (int y = low.y; y <= high.y; ++y) {
                for (int z = low.z; z <= high.z; ++z)
                    places.push_back(
                        {static_cast<uint16_t>(x), static_cast<uint16_t>(y), static_cast<uint16_t>(z)});
            }
        }
    }
};

Vec3 positionOf(glm::ivec3 place) {
    return Vec3{place} * gridSpacing - gridReach;
}

void addAboveGround(const Triangle& ground, const Bounds& limit, std::vector<GridPlace>& places) {
    const Bounds box = ground.bounds();
    const PointRange range{box, limit};
    for (int x = range.low.x; x <= range.high.x && range.low.z <= range.high.z; ++x) {
        for (int y = range.low.y; y <= range.high.y; ++y) {
            Vec3 foot = positionOf({x, y, 0});
            bool isNear = true;
            for (size_t i = 0; i < 3; ++i) {
                const Vec2 edge = ground.corners[(i + 1) % 3].position - ground.corners[i].position;
                const Vec2 offset = foot - ground.corners[i].position;
                isNear &= edge.x * offset.y - edge.y * offset.x <=
                          gridSpacing.x * (std::abs(edge.x) + std::abs(edge.y));
            }
            if (!isNear) continue;
            foot.z = std::clamp(
                foot.z + glm::dot(ground.corners[0].position - foot, ground.normal) / ground.normal.z,
                box.mins.z, box.maxs.z);
            PointRange{{foot + Vec3{0, 0, 16}, foot + Vec3{0, 0, gridHeadroom}}, limit}.addTo(places);
        }
    }
}

std::vector<GridPlace> choosePlaces(const LitScene& scene, const Layout& layout, size_t budget) {
    constexpr double pointsInAColumn = 3;
    std::vector<const Triangle*> grounds;
    for (const Triangle& triangle : scene.mesh.triangles) {
        if (triangle.normal.z >= leastGroundRise && triangle.chart != none) grounds.push_back(&triangle);
    }
    const assets::Entity* spawn = layout.findEntity("_spawn");
    const Vec3 middle = spawn != nullptr ? spawn->origin() : Vec3{0};
    Bounds limit;
    for (float reach = 2 * gridReach; reach > 256; reach *= 0.8F) {
        limit = {middle - reach, middle + reach};
        if (!layout.playArea.empty())
            limit = {glm::max(limit.mins, layout.playArea.mins), glm::min(limit.maxs, layout.playArea.maxs)};
        double columns = 0;
        for (const Triangle* ground : grounds)
            columns += std::min<double>(ground->area() / (gridSpacing.x * gridSpacing.y),
                                        PointRange{ground->bounds(), limit}.columnCount());
        if (columns * pointsInAColumn <= static_cast<double>(budget)) break;
    }

    std::vector<GridPlace> places;
    const auto tidy = [&] {
        std::sort(places.begin(), places.end());
        places.erase(std::unique(places.begin(), places.end()), places.end());
    };
    for (size_t index = 0; index < grounds.size() && places.size() < 64 * budget; ++index)
        addAboveGround(*grounds[index], limit, places);
    const Bounds everywhere{Vec3{-gridReach}, Vec3{gridReach}};
    for (const Prop& prop : layout.props)
        PointRange{{prop.placed.lightingOrigin, prop.placed.lightingOrigin}, everywhere}.addTo(places);
    tidy();
    for (const Bounds& volume : layout.gridVolumes) {
        const PointRange range{volume, everywhere};
        if (static_cast<double>(places.size()) + range.count() <= static_cast<double>(budget))
            range.addTo(places);
    }
    tidy();
    return places;
}

void addToCube(LightCube& cube, Vec3 direction, Vec3 light) {
    for (int axis = 0; axis < 3; ++axis)
        cube[2 * axis + (direction[axis] < 0 ? 1 : 0)] += light * std::abs(direction[axis]);
}

// Every point uses the same directions, so that a model does not flicker as it moves.
class GridBaker {
public:
    GridBaker(const LitScene& scene, const SurfaceLight& light, int rayCount) : scene_{scene}, light_{light} {
        for (int ray = 0; ray < rayCount; ++ray) {
            const float height = 1 - (2 * static_cast<float>(ray) + 1) / static_cast<float>(rayCount);
            const float turn = 137.50776F * static_cast<float>(ray);
            directions_.emplace_back(
                Vec2{cosDegrees(turn), sinDegrees(turn)} * std::sqrt(1 - height * height), height);
            addToCube(weights_, directions_.back(), Vec3{1});
        }
    }

    LightCube openAir() const {
        LightCube energy{};
        for (const Vec3 direction : directions_)
            addToCube(energy, direction, light_.energyFrom(scene_, {}, direction));
        return shown(energy, {}, {});
    }

    // Nothing for a point inside a wall or under the ground.
    std::optional<GridSample> sample(GridPlace place) const {
        // Walls and floors often lie right on the grid.
        const Vec3 position = positionOf({place[0], place[1], place[2]}) + Vec3{0.3F, 0.4F, 0.5F};
        if (scene_.obstacles.isInsideSolid(position, {0, 0, 1}, 0)) return std::nullopt;
        base::Random random;
        LightCube gathered{};
        size_t backs = 0;
        for (const Vec3 direction : directions_) {
            const Sighting seen = scene_.obstacles.look({position, direction}, 0, random);
            addToCube(gathered, direction, light_.energyFrom(scene_, seen, direction));
            backs += seen.obstacle != nullptr && seen.isFromBehind ? 1 : 0;
        }
        if (backs * 5 > directions_.size() * 2) return std::nullopt;

        LightCube lamps{};
        LightCube primaries{};
        for (const assets::PrimaryLight& lamp : scene_.lights.lamps) addLamp(lamps, lamp, position, true);
        for (const assets::PrimaryLight& lamp : std::span{scene_.lights.primaries}.subspan(sunLight + 1))
            addLamp(primaries, lamp, position, false);
        const Arrival sun = arrivalAt(scene_.lights.primaries[sunLight], position);
        return GridSample{place, shown(gathered, lamps, primaries),
                          scene_.obstacles.visibility(position, sun, 0) >= 0.5F};
    }

private:
    void addLamp(LightCube& cube, const assets::PrimaryLight& lamp, Vec3 position, bool asEnergy) const {
        const Arrival arrival = arrivalAt(lamp, position);
        if (arrival.colour == Vec3{0}) return;
        addToCube(cube, arrival.direction,
                  (asEnergy ? arrival.colour * arrival.colour : arrival.colour) *
                      scene_.obstacles.visibility(position, arrival, 0));
    }

    LightCube shown(LightCube gathered, const LightCube& lamps, const LightCube& primaries) const {
        for (size_t face = 0; face < gathered.size(); ++face)
            gathered[face] = glm::sqrt(gathered[face] / weights_[face] + lamps[face]) + primaries[face] +
                             scene_.lights.ambient;
        return gathered;
    }

    const LitScene& scene_;
    const SurfaceLight& light_;
    std::vector<Vec3> directions_;
    LightCube weights_{};
};

}  // namespace

assets::LightGrid bakeGrid(const LitScene& scene, const SurfaceLight& light, const Layout& layout,
                           GridQuality quality, Work& work) {
    const std::vector<GridPlace> places = choosePlaces(scene, layout, quality.pointBudget);
    const GridBaker baker{scene, light, quality.rays};
    std::vector<GridSample> samples(places.size());
    std::vector<uint8_t> isOpen(places.size());
    work.forEach("light grid", places.size(), [&](size_t index) {
        const auto sample = baker.sample(places[index]);
        isOpen[index] = sample ? 1 : 0;
        if (sample) samples[index] = *sample;
    });
    size_t kept = 0;
    for (size_t index = 0; index < samples.size(); ++index) {
        if (isOpen[index] != 0) samples[kept++] = samples[index];
    }
    return encodeGrid(std::span{samples}.first(kept), baker.openAir(), quality.colourBudget);
}

}  // namespace oiw::mapc
