#include "learn/study.h"

#include <algorithm>

#include "learn/clip_cutting.h"

namespace oiw::learn {
namespace {

using GridCell = std::array<int, 3>;

GridCell cellAt(Vec3 point, float size) {
    // Floors tend to lie at round heights, which must not be the edge of a cell.
    const Vec3 cell = glm::floor((point + Vec3{0, 0, 21}) / size);
    return {static_cast<int>(cell.x), static_cast<int>(cell.y), static_cast<int>(cell.z)};
}

void joinPassage(Passage& whole, const Passage& part) {
    whole.count += part.count;
    whole.feet += (part.feet - whole.feet) * (part.count / whole.count);
}

void joinStop(Stop& whole, const Stop& part, float share) {
    whole.seconds += part.seconds * share;
    whole.lowSeconds += part.lowSeconds * share;
    for (size_t sector = 0; sector < compassSectors; ++sector)
        whole.watchSeconds[sector] += part.watchSeconds[sector] * share;
}

void notePassages(const Track& track, std::map<GridCell, Passage>& cells) {
    // Someone who paces about the edge of two cells passes through each only once.
    std::array<std::optional<GridCell>, 4> recent;
    size_t entered = 0;
    for (const Sample& sample : track.samples) {
        const GridCell cell = cellAt(sample.feet, bots::laneSpacing);
        if (sample.begins) recent = {};
        if (!sample.onGround || sample.speed() < 40 || std::ranges::count(recent, cell) != 0) continue;
        recent[entered++ % recent.size()] = cell;
        joinPassage(cells[cell], {sample.feet, 1});
    }
}

// Evenly from the whole.
template <typename Item>
void thinOut(std::vector<Item>& items, size_t most) {
    if (items.size() <= most) return;
    for (size_t index = 0; index < most; ++index) items[index] = items[index * items.size() / most];
    items.resize(most);
}

std::vector<bots::LanePoint> lanesOf(std::span<const Passage> passages) {
    constexpr float faintest = 0.1F;
    std::map<GridCell, Passage> cells;
    for (const Passage& passage : passages)
        joinPassage(cells[cellAt(passage.feet, bots::laneSpacing)], passage);
    std::vector<float> counts;
    for (const auto& [cell, passage] : cells) counts.push_back(passage.count);
    std::ranges::sort(counts);
    std::vector<bots::LanePoint> lanes;
    for (const auto& [cell, passage] : cells) {
        // Against a busy cell, not the busiest, which is a spawn's door.
        const float weight = std::min(passage.count / counts[counts.size() * 9 / 10], 1.0F);
        if (passage.count > 1 && weight >= faintest) lanes.push_back({passage.feet, weight});
    }
    return lanes;
}

void findWatchedYaws(std::array<float, compassSectors> seconds, bots::Hold& hold) {
    constexpr float leastShare = 0.3F;  // of the most watched
    const auto at = [&](size_t sector, int step) -> float& {
        return seconds[(sector + compassSectors + step) % compassSectors];
    };
    const auto about = [&](size_t sector) { return at(sector, -1) + at(sector, 0) * 1.01F + at(sector, 1); };
    float most = 0;
    while (hold.yawCount < hold.yaws.size()) {
        size_t best = 0;
        for (size_t sector = 1; sector < compassSectors; ++sector)
            best = about(sector) > about(best) ? sector : best;
        most = std::max(most, about(best));
        if (about(best) <= most * leastShare) return;
        const float centre = static_cast<float>(best) + (at(best, 1) - at(best, -1)) / about(best);
        hold.yaws[hold.yawCount++] = wrapDegrees(centre * 360 / compassSectors);
        for (int step = -2; step <= 2; ++step) at(best, step) = 0;
    }
}

std::vector<bots::Hold> holdsOf(std::span<const Stop> stops) {
    constexpr float spotSize = 32;
    constexpr float reach = 80;
    constexpr float storey = 40;
    constexpr float longestCounted = 12;  // so that one camper does not outweigh a popular corner
    constexpr float leastSeconds = 4;
    constexpr size_t mostHolds = 256;
    std::map<GridCell, Stop> cells;
    for (const Stop& stop : stops)
        joinStop(cells.try_emplace(cellAt(stop.feet, spotSize), Stop{stop.feet}).first->second, stop,
                 std::min(longestCounted / stop.seconds, 1.0F));
    std::vector<Stop> spots;
    for (const auto& [cell, spot] : cells) spots.push_back(spot);
    std::ranges::stable_sort(spots, std::greater{}, &Stop::seconds);

    // Each keeps the place of its most used spot, where someone did stand; a mean might lie in a wall.
    std::vector<Stop> groups;
    for (const Stop& spot : spots) {
        const auto group = std::ranges::find_if(groups, [&](const Stop& other) {
            return glm::distance(other.feet, spot.feet) < reach &&
                   glm::abs(other.feet.z - spot.feet.z) < storey;
        });
        if (group != groups.end()) {
            joinStop(*group, spot, 1);
        } else if (groups.size() < 4 * mostHolds) {
            groups.push_back(spot);
        }
    }
    std::ranges::stable_sort(groups, std::greater{}, &Stop::seconds);
    std::vector<bots::Hold> holds;
    for (const Stop& group : groups) {
        if (group.seconds < leastSeconds || holds.size() == mostHolds) break;
        holds.push_back({.feet = group.feet,
                         .weight = group.seconds / groups[0].seconds,
                         .crouchShare = std::min(group.lowSeconds / group.seconds, 1.0F)});
        findWatchedYaws(group.watchSeconds, holds.back());
    }
    return holds;
}

}  // namespace

Study studyOf(std::span<const Play> plays) {
    constexpr size_t mostClips = 512;
    constexpr size_t mostStops = 1024;
    constexpr size_t mostPassages = 16384;
    Study study;
    for (const Play& play : plays) {
        MapStudy& map = study.maps[play.map];
        std::map<GridCell, Passage> cells;
        for (const Track& track : play.tracks) {
            if (track.bot) continue;
            StopFinder finder;
            for (const Sample& sample : track.samples) {
                if (const auto stop = finder.add(sample)) map.stops.push_back(*stop);
            }
            notePassages(track, cells);
            cutClips(track, study.clips);
        }
        for (const auto& [cell, passage] : cells) map.passages.push_back(passage);
        thinOut(map.stops, mostStops);
        thinOut(map.passages, mostPassages);
    }
    thinOut(study.clips, mostClips);
    return study;
}

bots::Lore loreOf(const MapStudy& study) {
    return {holdsOf(study.stops), lanesOf(study.passages)};
}

}  // namespace oiw::learn
