#include "mapc/light/spots.h"

#include <algorithm>
#include <cmath>

namespace oiw::mapc {
namespace {

constexpr uint32_t bandTexels = 2048;
constexpr float spotLift = 0.2F;  // inches

// A spot right on an edge could lie in the plane of the next wall, and see both of its sides.
Vec2 offTheEdges(Vec2 weights, const Triangle& triangle) {
    constexpr float inset = 0.1F;  // inches
    Vec3 all{1 - weights.x - weights.y, weights.x, weights.y};
    const float twiceArea = std::max(2 * triangle.area(), 1e-6F);
    for (int i = 0; i < 3; ++i) {
        const float opposite =
            glm::distance(triangle.corners[(i + 1) % 3].position, triangle.corners[(i + 2) % 3].position);
        all[i] = std::max(all[i], std::min(inset * opposite / twiceArea, 0.3F));
    }
    return Vec2{all.y, all.z} / (all.x + all.y + all.z);
}

class BandSampler {
public:
    BandSampler(const Mesh& mesh, const Band& band)
        : mesh_{mesh},
          width_{2 * mesh.atlas.charts[band.chart].width},
          top_{2 * band.firstRow},
          bottom_{top_ + 2 * band.rowCount},
          isCovered_(size_t{width_} * (bottom_ - top_)) {}

    void addInside(uint32_t index, int perSide) {
        const Triangle& triangle = mesh_.triangles[index];
        const auto steps = static_cast<float>(perSide);
        const auto at = [&](size_t corner) { return triangle.corners[corner].chartUv * 2.0F * steps - 0.5F; };
        const Vec2 edgeA = at(1) - at(0);
        const Vec2 edgeB = at(2) - at(0);
        const float area = edgeA.x * edgeB.y - edgeA.y * edgeB.x;
        if (std::abs(area) < 1e-9F) return;
        const glm::ivec2 low =
            glm::max(glm::ceil(glm::min(glm::min(at(0), at(1)), at(2))), Vec2{0, top_} * steps);
        const glm::ivec2 high = glm::min(glm::floor(glm::max(glm::max(at(0), at(1)), at(2))),
                                         Vec2{width_, bottom_} * steps - 1.0F);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const Vec2 offset = Vec2{x, y} - at(0);
                const Vec2 weights =
                    Vec2{offset.x * edgeB.y - offset.y * edgeB.x, edgeA.x * offset.y - edgeA.y * offset.x} /
                    area;
                if (weights.x < 0 || weights.y < 0 || weights.x + weights.y > 1) continue;
                const auto quarter =
                    static_cast<uint32_t>(y / perSide * static_cast<int>(width_) + x / perSide);
                isCovered_[quarter - top_ * width_] = true;
                spots_.push_back({quarter, {index, offTheEdges(weights, triangle)}});
            }
        }
    }

    void addAlongEdges(uint32_t index) {
        constexpr std::array<Vec2, 3> cornerWeights{{{0, 0}, {1, 0}, {0, 1}}};
        const Triangle& triangle = mesh_.triangles[index];
        for (size_t corner = 0; corner < 3; ++corner) {
            const size_t next = (corner + 1) % 3;
            const auto count = static_cast<int>(2 * glm::distance(triangle.corners[corner].chartUv,
                                                                  triangle.corners[next].chartUv)) +
                               1;
            for (int step = 0; step < count; ++step) {
                const float share = (static_cast<float>(step) + 0.5F) / static_cast<float>(count);
                const Vec2 weights =
                    offTheEdges(glm::mix(cornerWeights[corner], cornerWeights[next], share), triangle);
                const glm::uvec2 place = triangle.at(&Corner::chartUv, weights) * 2.0F;
                if (place.y >= top_ && place.y < bottom_ && !isCovered_[(place.y - top_) * width_ + place.x])
                    spots_.push_back({place.y * width_ + place.x, {index, weights}});
            }
        }
    }

    std::vector<QuarterSpot> finish() { return std::move(spots_); }

private:
    const Mesh& mesh_;
    uint32_t width_;  // these three count quarters
    uint32_t top_;
    uint32_t bottom_;
    std::vector<bool> isCovered_;
    std::vector<QuarterSpot> spots_;
};

}  // namespace

Vec3 Spot::position(const Mesh& mesh) const {
    const Triangle& own = mesh.triangles[triangle];
    return own.at(&Corner::position, weights) + own.normal * spotLift;
}

Vec3 Spot::normal(const Mesh& mesh) const {
    return glm::normalize(mesh.triangles[triangle].at(&Corner::normal, weights));
}

std::vector<Band> bandsOf(const Atlas& atlas) {
    std::vector<Band> bands;
    for (uint32_t chart = 0; chart < atlas.charts.size(); ++chart) {
        const uint32_t height = atlas.charts[chart].height;
        const uint32_t rows = bandTexels / atlas.charts[chart].width;
        for (uint32_t row = 0; row < height; row += rows)
            bands.push_back({chart, row, std::min(rows, height - row)});
    }
    return bands;
}

std::vector<QuarterSpot> spotsIn(const Mesh& mesh, const Band& band, int perSide) {
    std::vector<uint32_t> crossing;
    for (uint32_t index = mesh.chartStarts[band.chart]; index < mesh.chartStarts[band.chart + 1]; ++index) {
        const auto& [a, b, c] = mesh.triangles[index].corners;
        const auto [top, bottom] = std::minmax({a.chartUv.y, b.chartUv.y, c.chartUv.y});
        if (bottom >= static_cast<float>(band.firstRow) &&
            top <= static_cast<float>(band.firstRow + band.rowCount))
            crossing.push_back(index);
    }
    BandSampler sampler{mesh, band};
    for (const uint32_t index : crossing) sampler.addInside(index, perSide);
    for (const uint32_t index : crossing) sampler.addAlongEdges(index);
    return sampler.finish();
}

}  // namespace oiw::mapc
