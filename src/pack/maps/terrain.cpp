#include "pack/maps/terrain.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/random.h"

namespace oiw::pack {
namespace {

constexpr int maxTerrainCells = 256;
constexpr size_t maxTerrainWork = 20'000'000;  // corners times the points of all features
constexpr size_t maxTerrainLayers = 6;
constexpr int groundBlockCells = 16;
constexpr int layerBlockCells = 4;
constexpr float farTexelInches = 160;

float easedShare(float from, float to, float value) {
    const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return share * share * (3 - 2 * share);
}

// From -1 to 1, with features about one apart.
float swell(Vec2 place) {
    const Vec2 corner = glm::floor(place);
    const auto at = [&](int x, int y) {
        const auto key =
            (static_cast<int64_t>(corner.x) + x) * 73856093 + (static_cast<int64_t>(corner.y) + y) * 19349663;
        return base::Random{static_cast<uint64_t>(key)}.between(-1, 1);
    };
    const float across = easedShare(0, 1, place.x - corner.x);
    return glm::mix(glm::mix(at(0, 0), at(1, 0), across), glm::mix(at(0, 1), at(1, 1), across),
                    easedShare(0, 1, place.y - corner.y));
}

}  // namespace

float Terrain::Feature::distanceTo(Vec2 place) const {
    if (kind == Kind::Plot)
        return glm::length(glm::max(glm::max(points.front() - place, place - points.back()), 0.0F));
    float nearest = glm::distance(place, points[0]);
    for (size_t i = 1; i < points.size(); ++i) {
        const Vec2 leg = points[i] - points[i - 1];
        const float along = glm::dot(place - points[i - 1], leg) / std::max(glm::dot(leg, leg), 1.0F);
        nearest =
            std::min(nearest, glm::distance(place, points[i - 1] + leg * std::clamp(along, 0.0F, 1.0F)));
    }
    return nearest;
}

float Terrain::Feature::strengthAt(Vec2 place) const {
    return easedShare(reach + fade, reach, distanceTo(place));
}

Terrain::Feature Terrain::readFeature(const Statement& statement) {
    constexpr std::array keywords{"hill", "plot", "path", "patch"};
    const auto* keyword = std::find(keywords.begin(), keywords.end(), statement.keyword);
    if (keyword == keywords.end()) statement.fail(fmt::format("terrain has no '{}'", statement.keyword));
    Fields fields{statement};
    const std::vector<float> numbers = fields.leadingNumbers(2, 256);
    if (numbers.size() % 2 != 0) statement.fail("each point needs an x and a y");
    Feature feature{.kind = static_cast<Feature::Kind>(keyword - keywords.begin()),
                    .reach = fields.number("reach", 0, 0),
                    .fade = fields.number("fade", 128, 1),
                    .layer = fields.name("layer").value_or("")};
    for (size_t i = 0; i < numbers.size(); i += 2) feature.points.emplace_back(numbers[i], numbers[i + 1]);
    for (const float height : fields.numbers("height", 1, 1)) feature.height = height;
    fields.finish();
    return feature;
}

Terrain::Terrain(Fields& fields)
    : source_{fields.statement()},
      area_{readCornerPair(fields, 2)},
      cell_{fields.number("cell", 64, 8)},
      roughness_{fields.number("rough", 0, 0)},
      cliffs_{fields.name("cliffs").value_or("")} {
    if (std::max(area_.size().x, area_.size().y) > cell_ * maxTerrainCells)
        source_.fail(fmt::format("terrain may be {} cells wide", maxTerrainCells));
    cells_ = glm::ceil(Vec2{area_.size()} / cell_);
    size_t work = 0;
    for (const Statement& child : source_.children) {
        features_.push_back(readFeature(child));
        work += features_.back().points.size() * (cells_.x + 1) * (cells_.y + 1);
        if (work > maxTerrainWork) child.fail("the terrain has too many features for its cells");
    }
    // Heights and texture coordinates are rounded, so that they deflate well.
    for (int y = 0; y <= cells_.y; ++y) {
        for (int x = 0; x <= cells_.x; ++x)
            heights_.push_back(std::round(shapeAt(Vec2{area_.mins} + Vec2{x, y} * cell_) * 2) / 2);
    }
}

// Hills add up, and are the rougher the higher they rise. Then plots and paths level them, in their order.
float Terrain::shapeAt(Vec2 place) const {
    float hills = 0;
    for (const Feature& feature : features_) {
        if (feature.kind == Feature::Kind::Hill)
            hills += feature.height.value_or(0) * feature.strengthAt(place);
    }
    const float bumps = swell(place / 700.0F) + swell(place / 310.0F) / 2 + swell(place / 140.0F) / 5;
    float height = hills + bumps * (roughness_ + std::abs(hills) * 0.14F);
    for (const Feature& feature : features_) {
        if (feature.kind != Feature::Kind::Hill && feature.height)
            height = glm::mix(height, *feature.height, feature.strengthAt(place));
    }
    return height;
}

float Terrain::cornerAt(glm::ivec2 corner) const {
    corner = glm::clamp(corner, glm::ivec2{0}, cells_);
    return heights_[corner.y * (cells_.x + 1) + corner.x];
}

float Terrain::slopeAt(Vec2 place) const {
    const Vec2 rise{heightAt(place + Vec2{cell_, 0}) - heightAt(place - Vec2{cell_, 0}),
                    heightAt(place + Vec2{0, cell_}) - heightAt(place - Vec2{0, cell_})};
    return glm::length(rise) / (2 * cell_);
}

float Terrain::heightAt(Vec2 place) const {
    const Vec2 cells = (place - Vec2{area_.mins}) / cell_;
    const Vec2 within = cells - glm::floor(cells);
    const auto corner = [&](int x, int y) {
        return cornerAt(glm::ivec2{glm::floor(cells)} + glm::ivec2{x, y});
    };
    const float beyond = within.x + within.y - 1;
    if (beyond <= 0) return corner(1, 0) * within.x + corner(0, 1) * within.y - corner(0, 0) * beyond;
    return corner(1, 0) * (1 - within.y) + corner(0, 1) * (1 - within.x) + corner(1, 1) * beyond;
}

bool Terrain::isKeptClear(Vec2 place) const {
    return std::any_of(features_.begin(), features_.end(), [&](const Feature& feature) {
        const bool clears = feature.kind == Feature::Kind::Plot || feature.kind == Feature::Kind::Path;
        return clears && feature.distanceTo(place) < feature.reach + 40;
    });
}

float Terrain::coverAt(Vec2 place, const std::string& layer) const {
    float cover = layer == cliffs_ ? easedShare(0.6F, 0.9F, slopeAt(place)) : 0;
    for (const Feature& feature : features_) {
        if (feature.layer != layer) continue;
        const float ragged = feature.distanceTo(place) + swell(place / 90.0F) * 28;
        cover = std::max(cover, easedShare(feature.reach + 64, feature.reach - 16, ragged));
    }
    return cover;
}

void Terrain::layBlock(const Mason& mason, const Finish& finish, glm::ivec2 first, glm::ivec2 cells,
                       const std::string& layer) const {
    std::vector<formats::map::ControlPoint> points;
    bool shows = false;
    for (int x = 0; x <= cells.x; ++x) {
        for (int y = 0; y <= cells.y; ++y) {
            const Vec2 place = Vec2{area_.mins} + Vec2{first + glm::ivec2{x, y}} * cell_;
            const auto alpha = static_cast<uint8_t>(layer.empty() ? 255 : coverAt(place, layer) * 255);
            // Broad, faint patches hide a texture's repeat.
            const auto shade = static_cast<uint8_t>(228 + 16 * swell(place / 420.0F + 9.0F) +
                                                    10 * swell(place / 150.0F + 5.0F));
            points.push_back({{place, cornerAt(first + glm::ivec2{x, y})},
                              glm::round(place / finish.inches * 64.0F) / 64.0F,
                              {shade, shade, shade, alpha}});
            shows = shows || alpha > 0;
        }
    }
    if (shows) mason.sheet(finish, static_cast<size_t>(cells.y) + 1, std::move(points));
}

void Terrain::lay(const Site& site) const {
    const auto layBlocks = [&](const std::string& layer, int blockCells) {
        const Finish& finish = site.finish(layer.empty() ? source_.word(0) : layer, source_);
        for (int y = 0; y < cells_.y; y += blockCells) {
            for (int x = 0; x < cells_.x; x += blockCells) {
                const glm::ivec2 cells = glm::min(cells_ - glm::ivec2{x, y}, blockCells);
                const Vec3 first = area_.mins + Vec3{x, y, 0} * cell_;
                const bool isFar = !site.kit->playArea.overlaps({first, first + Vec3{cells, 0} * cell_});
                const Mason mason = isFar ? site.mason.withTexels(farTexelInches) : site.mason;
                layBlock(isFar || !layer.empty() ? mason.ghostly() : mason, finish, {x, y}, cells, layer);
            }
        }
    };
    layBlocks("", groundBlockCells);

    std::vector<std::string> layers{cliffs_};
    for (const Feature& feature : features_) {
        if (std::find(layers.begin(), layers.end(), feature.layer) == layers.end())
            layers.push_back(feature.layer);
    }
    std::erase(layers, "");
    if (layers.size() > maxTerrainLayers)
        source_.fail(fmt::format("terrain may have {} layers", maxTerrainLayers));
    for (const std::string& layer : layers) layBlocks(layer, layerBlockCells);
}

}  // namespace oiw::pack
