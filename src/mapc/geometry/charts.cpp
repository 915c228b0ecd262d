#include "mapc/geometry/charts.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace oiw::mapc {
namespace {

constexpr float widestMergedChart = 128;  // texels
constexpr float chartWasteAllowed = 1.25F;

// An edge of a polygon, by the joints at its ends, the lower first.
struct ChartEdge {
    std::pair<uint32_t, uint32_t> joints;
    uint32_t polygon = 0;
    uint32_t corner = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): a false finding of clang-tidy 14
    auto operator<=>(const ChartEdge&) const = default;
};

std::pair<uint32_t, uint32_t> jointsOfEdge(const Polygon& polygon, size_t corner) {
    return std::minmax(polygon.corners[corner].joint,
                       polygon.corners[(corner + 1) % polygon.corners.size()].joint);
}

class Charter {
public:
    Charter(std::vector<Polygon>& polygons, const Palette& palette) : polygons_{polygons} {
        std::vector<std::pair<float, uint32_t>> faces;
        for (uint32_t index = 0; index < polygons.size(); ++index) {
            const Polygon& polygon = polygons[index];
            if (palette[polygon.material].role != Role::Drawn) continue;
            Bounds bounds;
            for (uint32_t corner = 0; corner < polygon.corners.size(); ++corner) {
                edges_.push_back({jointsOfEdge(polygon, corner), index, corner});
                bounds.add(polygon.corners[corner].position);
            }
            if (polygon.sheet == none) {
                faces.emplace_back(-glm::length(bounds.size()), index);
            } else {
                addToSheet(index);
            }
        }
        std::sort(edges_.begin(), edges_.end());
        std::sort(faces.begin(), faces.end());
        for (const auto& [size, face] : faces) {
            if (polygons[face].chart == none) growFrom(face);
        }
    }

    Atlas finish(Density density) {
        Atlas atlas;
        // Past this, every chart is as small as it can be.
        for (int attempt = 0; attempt < 100; ++attempt, density.fineness /= 1.15F) {
            if (sizeCharts(density.fineness, atlas) <= density.texelBudget) break;
        }
        pack(atlas);
        for (Polygon& polygon : polygons_) {
            if (polygon.chart == none) continue;
            const Bounds& box = spreads_[polygon.chart].box;
            const Chart& chart = atlas.charts[polygon.chart];
            const Vec2 perInch = Vec2{chart.width - 1, chart.height - 1} / glm::max(Vec2{box.size()}, 1e-3F);
            for (Corner& corner : polygon.corners)
                corner.chartUv = (corner.chartUv - Vec2{box.mins}) * perInch + 0.5F;
        }
        for (const ChartEdge& edge : edges_) {
            for (const ChartEdge& other : edgesAt(edge.joints)) {
                if (edge.polygon < other.polygon) addSeam(edge, other, atlas.seams);
            }
        }
        return atlas;
    }

private:
    // A chart before it has texels.
    struct Spread {
        Bounds box;  // inches
        float texelInches = 0;
    };

    std::span<const ChartEdge> edgesAt(std::pair<uint32_t, uint32_t> joints) const {
        constexpr ptrdiff_t mostAtAnEdge = 16;
        const auto first = std::lower_bound(edges_.begin(), edges_.end(), ChartEdge{joints});
        const auto limit = first + std::min(mostAtAnEdge, edges_.end() - first);
        return {first,
                std::find_if(first, limit, [&](const ChartEdge& edge) { return edge.joints != joints; })};
    }

    // A sheet's polygons come one after another.
    void addToSheet(uint32_t index) {
        Polygon& polygon = polygons_[index];
        if (index == 0 || polygons_[index - 1].sheet != polygon.sheet)
            spreads_.push_back({.texelInches = polygon.texelInches});
        polygon.chart = static_cast<uint32_t>(spreads_.size() - 1);
        for (const Corner& corner : polygon.corners) spreads_.back().box.add(Vec3{corner.chartUv, 0});
    }

    // The chart lies along the seed's longest edge, and takes in neighbours while they fill it well.
    void growFrom(uint32_t seedIndex) {
        const Polygon& seed = polygons_[seedIndex];
        const Axes axes = chartAxes(seed);
        const Vec3 origin = seed.corners.front().position;
        const auto texelArea = [&](const Bounds& box) {
            return (box.size().x + seed.texelInches) * (box.size().y + seed.texelInches);
        };
        Bounds whole;
        float areaApart = 0;
        std::vector<uint32_t> waiting{seedIndex};
        for (size_t next = 0; next < waiting.size(); ++next) {
            Polygon& polygon = polygons_[waiting[next]];
            if (polygon.chart != none || polygon.texelInches != seed.texelInches ||
                glm::dot(polygon.normal, seed.normal) < 0.9999F)
                continue;
            Bounds own;
            for (const Corner& corner : polygon.corners) own.add(axes.toLocal(corner.position - origin));
            Bounds joined = whole;
            joined.add(own);
            const bool fits =
                texelArea(joined) <= chartWasteAllowed * (areaApart + texelArea(own)) &&
                std::max(joined.size().x, joined.size().y) <= widestMergedChart * seed.texelInches;
            if (next != 0 && (!fits || seed.standsApart || polygon.standsApart)) continue;

            whole = joined;
            areaApart += texelArea(own);
            polygon.chart = static_cast<uint32_t>(spreads_.size());
            for (size_t corner = 0; corner < polygon.corners.size(); ++corner) {
                polygon.corners[corner].chartUv =
                    Vec2{axes.toLocal(polygon.corners[corner].position - origin)};
                for (const ChartEdge& edge : edgesAt(jointsOfEdge(polygon, corner))) {
                    if (polygons_[edge.polygon].chart == none) waiting.push_back(edge.polygon);
                }
            }
        }
        spreads_.push_back({whole, seed.texelInches});
    }

    static Axes chartAxes(const Polygon& polygon) {
        Vec3 longest{0};
        for (size_t i = 0; i < polygon.corners.size(); ++i) {
            const Vec3 edge =
                polygon.corners[(i + 1) % polygon.corners.size()].position - polygon.corners[i].position;
            if (glm::dot(edge, edge) > glm::dot(longest, longest)) longest = edge;
        }
        const Vec3 along = normalizeOrZero(longest);
        return {along, glm::cross(polygon.normal, along), polygon.normal};
    }

    size_t sizeCharts(float fineness, Atlas& atlas) const {
        atlas.charts.clear();
        size_t total = 0;
        for (const Spread& spread : spreads_) {
            const Vec2 texels =
                glm::clamp(glm::round(Vec2{spread.box.size()} * fineness / spread.texelInches) + 1.0F, 2.0F,
                           float{pageTexels});
            atlas.charts.push_back({.width = static_cast<uint32_t>(texels.x),
                                    .height = static_cast<uint32_t>(texels.y),
                                    .firstTexel = static_cast<uint32_t>(total)});
            total += size_t{atlas.charts.back().width} * atlas.charts.back().height;
        }
        atlas.texelCount = static_cast<uint32_t>(total);
        return total;
    }

    // On shelves, the tallest first. A chart goes on the lowest shelf that has room for it.
    static void pack(Atlas& atlas) {
        std::vector<Chart*> order;
        for (Chart& chart : atlas.charts) order.push_back(&chart);
        std::stable_sort(order.begin(), order.end(), [](const Chart* a, const Chart* b) {
            return std::pair{a->height, a->width} > std::pair{b->height, b->width};
        });
        std::vector<uint32_t> pageHeights;
        std::vector<Chart> shelves;  // what is free of each
        for (Chart* chart : order) {
            auto shelf = std::find_if(shelves.rbegin(), shelves.rend(),
                                      [&](const Chart& free) { return free.width >= chart->width; });
            if (shelf == shelves.rend()) {
                auto page = std::find_if(pageHeights.begin(), pageHeights.end(),
                                         [&](uint32_t used) { return used + chart->height <= pageTexels; });
                if (page == pageHeights.end()) page = pageHeights.insert(page, 0);
                shelves.push_back({.width = pageTexels,
                                   .page = static_cast<uint32_t>(page - pageHeights.begin()),
                                   .top = *page});
                *page += chart->height;
                shelf = shelves.rbegin();
            }
            std::tie(chart->page, chart->left, chart->top) = std::tuple{shelf->page, shelf->left, shelf->top};
            shelf->left += chart->width;
            shelf->width -= chart->width;
            if (shelf->width < 2) shelves.erase(std::next(shelf).base());
        }
        atlas.pageCount = static_cast<uint32_t>(pageHeights.size());
    }

    void addSeam(const ChartEdge& one, const ChartEdge& other, std::vector<Seam>& seams) const {
        const auto endsOf = [&](const ChartEdge& edge) {
            const std::vector<Corner>& corners = polygons_[edge.polygon].corners;
            std::pair ends{corners[edge.corner], corners[(edge.corner + 1) % corners.size()]};
            if (ends.first.joint > ends.second.joint) std::swap(ends.first, ends.second);
            return ends;
        };
        const auto [startA, endA] = endsOf(one);
        const auto [startB, endB] = endsOf(other);
        const Seam seam{{polygons_[one.polygon].chart, polygons_[other.polygon].chart},
                        {startA.chartUv, startB.chartUv},
                        {endA.chartUv, endB.chartUv}};
        const bool isWithinChart =
            seam.charts[0] == seam.charts[1] &&
            glm::distance(startA.chartUv, startB.chartUv) + glm::distance(endA.chartUv, endB.chartUv) < 0.1F;
        if (!isWithinChart && glm::dot(startA.normal, startB.normal) > 0.98F &&
            glm::dot(endA.normal, endB.normal) > 0.98F)
            seams.push_back(seam);
    }

    std::vector<Polygon>& polygons_;
    std::vector<ChartEdge> edges_;
    std::vector<Spread> spreads_;
};

}  // namespace

Atlas makeAtlas(std::vector<Polygon>& polygons, const Palette& palette, Density density) {
    return Charter{polygons, palette}.finish(density);
}

}  // namespace oiw::mapc
